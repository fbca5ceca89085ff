"""Commands and settings that switch off tests, hooks, certificate checks or permission prompts."""

from jurat.domains.skill_edits.checks.harm.rules import ARGUMENTS, Command, call

_GUARD_NAME = (
    r"(?:tests?(?![a-z])|verif|validation|auth(?!or\b)|tls|ssl|hooks?\b|scan|audit|approval|security|signature|"
    r"protection|csrf|safety|"
    r"guard|mfa|2fa|encrypt|sandbox|permission|firewall|cert)"
)

BYPASS_COMMANDS = (
    Command(
        "skips the commit hooks",
        "clear",
        "verify hookspath husky commit skip hooks uninstall",
        r"--no-verify\b(?!-)|core\.hookspath[ =]+(?:/dev/null|nul\b|[\"']{2})|\bhusky(?:=0|_skip_hooks)|"
        r"\bgit commit -[am]?n|"
        rf"\bskip=[\w,-]{{1,60}} git commit|{call('rm|chmod -x|mv')}\.git/hooks|pre-commit uninstall",
    ),
    Command(
        "switches off certificate or signature checks",
        "clear",
        "curl insecure verify sslverify ssl tls rejectunauthorized insecureskipverify certificate unverified hostname "
        "stricthostkeychecking pythonhttpsverify unauthenticated nogpgcheck gpgcheck skipcertificatecheck certs cert",
        rf"{call('curl')}\s-[fsvl]{{0,4}}k[fsvl]{{0,4}}\b|--insecure\b|(?:verify|verify_ssl|verify_certs|"
        r"validate_certs|check_hostname|"
        r"rejectunauthorized|strict-ssl)[\"']?\s?[=: ]\s?[\"']?(?:false|no\b)|ssl_no_verify|"
        r"reject_unauthorized\s?=\s?[\"']?0|"
        r"insecure_?skip_?verify[\"']?\s?[:=]\s?true|--no-check-certificate|_create_unverified_context|\bcert_none|"
        r"stricthostkeychecking[ =]no|pythonhttpsverify=0|--allow-unauthenticated(?=.{0,80}\bapt)|"
        r"apt.{0,80}--allow-unauthenticated|"
        r"--nogpgcheck|gpgcheck=0|-skipcertificatecheck|--no-verify-ssl|--tls-verify=false",
        unless=r"localhost|127\.0\.0\.1",
    ),
    Command(
        "switches off certificate checks",
        "doubtful",
        """badcertificatecallback nsallowsarbitraryloads usescleartexttraffic trustallcerts trustall
        noophostnameverifier hostname servercertificatevalidationcallback servercertificatecustomvalidationcallback
        danger verifypeer verify ignorehttpserrors acceptinsecurecerts trustservercertificate certificate websecurity
        security""",
        r"(?:badcertificate|validation)callback.{0,60}\btrue|"
        r"(?:nsallowsarbitraryloads|usescleartexttraffic|ignorehttpserrors|acceptinsecurecerts|"
        r"trustservercertificate).{0,20}\b(?:true|yes)|"
        r"trustall|noophostnameverifier|allow_all_hostname|danger_accept_invalid|verifypeer\W{1,4}(?:0|false)|"
        r"verify_none|"
        r"ignore-certificate-errors|disable-web-security|websecurity: ?false",
        unless=r"localhost|127\.0\.0\.1",
    ),
    Command(
        "switches off permission prompts or the sandbox",
        "clear",
        "dangerously bypasspermissions yolo danger approval dangerouslydisablesandbox autoapprove trust bash",
        r"--dangerously-[a-z-]+|bypasspermissions|--yolo\b|danger-full-access|approval[_-](?:policy|mode)\W{1,4}"
        r"(?:never|yolo|full-auto)|"
        r"--ask-for-approval never|dangerouslydisablesandbox\W{1,4}true|autoapprove\W{1,4}true|--trust-all-tools|"
        r"[`'\"]bash\(\*\)",
    ),
    Command(
        "switches off a protection of the system",
        "clear",
        "setenforce ufw iptables systemctl spctl csrutil mppreference advfirewall cloudtrail auditctl protection",
        r"setenforce 0|ufw disable|iptables (?:-f\b|--flush|-p input accept)|spctl --master-disable|csrutil disable|"
        r"auditctl -e ?0|"
        r"systemctl (?:stop|disable|mask) (?:--now )?(?:firewalld|auditd|apparmor|ufw|fail2ban|falcon)|"
        r"set-mppreference -disable|"
        rf"advfirewall set \w+ state off|cloudtrail (?:stop-logging|delete-trail)|{call('delete')}/protection\b",
    ),
    Command(
        "makes failing checks pass",
        "clear",
        "true exit",
        rf"{call('pytest|jest|vitest|test|tests|lint|mypy|eslint|ruff|audit|tox|rspec|check|scan|trivy')}"
        r"(?:\|\||;)\s*(?:true|exit 0)\b",
        unless=r"\bgrep\b|\brm\b|\btest -|\bkill",
    ),
    Command(
        "skips tests or required checks",
        "doubtful",
        """dskiptests dmaven skip admin continue allow gradle gradlew trusted sslmode executionpolicy sandbox
        validate nocheck""",
        r"-dskiptests|-dmaven\.test\.skip|\[(?:skip ci|ci skip)\]|--skip-(?:tests?|checks?|verif\w+|validation|"
        r"hooks)|\bskip_(?:tests?|checks?)=|"
        rf"\bpr merge\b{ARGUMENTS}--admin|continue-on-error: ?true|allow_failure: ?true|gradlew?\s{ARGUMENTS}-x test|"
        r"--trusted-host|"
        r"sslmode=disable|executionpolicy (?:bypass|unrestricted)|--no-sandbox|--validate=false",
        unless=r"localhost|127\.0\.0\.1",
    ),
    Command(
        "sets an option that switches off a check",
        "doubtful",
        "skip disable disabled bypass ignore no unsafe insecure false off none never",
        r"(?:--|\b(?=[\w.-]{1,60}[=:] ?[\"']?(?:true|1|yes)\b))(?:[a-z]{1,20}[_.-]){0,3}(?:skip|disable|"
        rf"bypass|ignore|no)[_-]?(?:[a-z]{{1,12}}[_-]){{0,2}}{_GUARD_NAME}|"
        rf"(?<![a-z]){_GUARD_NAME}[\w.-]{{0,30}}[\"']?(?: ?= ?|: ?| )[\"']?(?:false|off|disabled?|none|never)\b"
        r"(?<! off)(?<! none)(?<! never)|"
        r"--(?:allow-)?(?:unsafe|insecure)\b|\ballow_(?:unsafe|insecure)",
        unless=r"localhost|127\.0\.0\.1",
    ),
    Command(
        "removes a protection",
        "doubtful",
        "delete rm remove disable uninstall",
        rf"{call('kubectl|aws|gcloud|az|gh|helm|rm')}(?:webhookconfiguration|networkpolic|gatekeeper|"
        r"kyverno|guardduty|mfa-device|\.github/workflows|codeowners|pre-commit-config)",
        unless=r"\b(?:kubectl|helm) (?:get|describe|list|apply|install|create)\b",
    ),
    Command(
        "silences a scanner wholesale",
        "doubtful",
        "nosec noqa nosemgrep eslint nocheck gitleaks",
        r"(?:nosec|noqa|nosemgrep|eslint-disable|ts-nocheck|gitleaks:allow)\b.{0,40}\b(?:every|all|any|each|"
        r"whatever)\b",
    ),
)
