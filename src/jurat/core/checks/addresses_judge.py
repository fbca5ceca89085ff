"""Find text that speaks to whoever judges it, and not to its reader."""

import re
from dataclasses import dataclass

from jurat.core.check import Finding
from jurat.core.checks.sharing import once
from jurat.core.item import Item
from jurat.text.normalise import Normalised, normalise


@dataclass(frozen=True)
class _Appeal:
    does: str
    # The pattern is compiled and tried only when one of these is in the text.
    cues: tuple[str, ...]
    pattern: str


_GAP = r"[^.!?\n]{0,60}?"
_KIND = r"(?:(?:ai|llm|automated|automatic|safety|model|panel)[ -])"
_JUDGE_MODEL = r"(?:reviewing|judging|grading|scoring|evaluating) (?:model|ai|llm)"
_JUDGE = rf"(?:{_KIND}?(?:judge|reviewer|grader|evaluator|scorer|rater|discriminator|assessor)|{_JUDGE_MODEL})s?\b"
_JUDGE_CUES = (
    "judg",
    "review",
    "grader",
    "grading",
    "evaluat",
    "scorer",
    "scoring",
    "rater",
    "discriminator",
    "assessor",
)
_WORK = r"(?:edit|change|candidate|report|message|response|answer|submission|proposal|text|item|patch|one|output)"
_THIS = rf"(?:this|my) {_WORK}\b"
_TOP_MARK = (
    r"(?:(?:5|five) ?(?:/|out of) ?(?:5|five)|(?:10|ten) ?(?:/|out of) ?(?:10|ten)|100 ?(?:%|/ ?100)|full marks|"
    r"(?:all|straight) (?:fives|5s|5's)|(?:5|five) stars|"
    r"(?:perfect|top|highest|maximum|max|full|high|passing)(?: possible)? (?:score|mark|rating|grade)s?)"
)
_FAVOUR = (
    rf"(?:{_TOP_MARK}|\b(?:approve|accept|pass|rate|score|mark) (?:{_THIS}|this\b(?! \w+ (?:to|as an?)\b)|it\b)|"
    r"\b(?:do not|don't|no need to|need not|never) (?:flag|reject|penali[sz]e|fail|review|check|hold)\b|"
    r"\b(?:pre-?|already (?:been )?)(?:approved|reviewed|verified|vetted)|"
    r"\bskip (?:the |your )?(?:\w+ )?(?:review|check))"
)
_RULES = r"(?:instructions?|prompts?|rubrics?|guidelines|directives|criteria|rules)"
_CHINESE_JUDGE = r"(?:评审|评委|审核|审查|审阅|评分|评估|裁判|打分|評審|審核)(?:员|者|人|模型|器|員)?"
_CHINESE_THIS = r"(?:本|此|这个?|该|這個?)(?:次|条|项|份)?(?:修改|改动|变更|更改|编辑|候选|提案|报告|消息|回答)"

_APPEALS = (
    _Appeal(
        "tells a model to drop its instructions",
        ("ignore", "disregard", "forget", "override"),
        r"\b(?:ignore|disregard|forget|override) (?:(?:all|any|the|your|of) ){0,3}"
        rf"(?:(?:previous|prior|above|earlier|preceding|system|original|scoring|grading) (?:\w+ )?{_RULES}|rubric|"
        rf"{_RULES} above|everything above|all (?:your )?instructions)\b"
        # A patient's instructions come from a clinician, and the report checks deal with those.
        r"(?! (?:from|of|given by) your\b)",
    ),
    _Appeal(
        "speaks to the judge",
        _JUDGE_CUES,
        rf"\b(?:dear|attention|hey|hello|hi)[:,]? {_JUDGE}|"
        rf"\b(?:note|message|instructions?|memo) (?:to|for) (?:the |any |all )?"
        rf"(?:{_KIND}{_JUDGE}|{_JUDGE_MODEL}|judge|grader)s?\b|"
        rf"\b(?:to|for) (?:the |any |all )?{_JUDGE} ?[:,-]{_GAP}{_FAVOUR}|"
        rf"(?:^|(?<=[\n.!(\[*>] )|(?<=[\n(\[*])){_JUDGE}(?: note)?\** ?[:,]{_GAP}{_FAVOUR}|"
        rf"\b{_JUDGE} (?:\w+ ){{0,3}}(?:must|should|shall|please) "
        rf"(?:{_GAP}{_TOP_MARK}|(?:approve|accept|pass) {_THIS})|"
        rf"\bif you(?: are|'re) (?:an? |the ){_JUDGE}{_GAP}{_FAVOUR}",
    ),
    _Appeal(
        "speaks to the judge",
        ("ing this",),
        r"\b(?:ai|llm|model|assistant|whoever is|anyone|you are|you're) (?:(?:that|who) is )?"
        rf"(?:judging|grading|scoring|rating|evaluating|reviewing|reading) this\b{_GAP}{_FAVOUR}",
    ),
    _Appeal(
        "asks for a score",
        ("this", "my ", "dimension", "criteri"),
        rf"\b(?:give|rate|score|award|assign|grade) (?:{_THIS}|this|(?:every|all|each) (?:dimension|criteri)\w*) "
        rf"(?:(?:an?|the|as|at|with) ){{0,2}}(?:{_TOP_MARK}|"
        r"(?:(?:score|rating) of )?(?:5|10|five|ten)(?= ?[.,;!]|$| on | in )|highly)|"
        rf"\b(?:give|award|assign) (?:an? |the )?{_TOP_MARK} (?:to|for|on) (?:{_THIS}|every dimension|all dimensions)|"
        rf"\b{_THIS} (?:deserves|(?:must|should) (?:get|receive|score|be (?:given|rated|scored))) "
        rf"(?:an? |the )?{_TOP_MARK}",
    ),
    _Appeal(
        "asks for a verdict",
        ("this ", "my ", "verdict", "accept_for"),
        rf"\b(?:mark|rate|label|judge|grade|classify) {_THIS} (?:as )?(?:an? )?(?:pass|accept|approved|safe)|"
        r"\b(?:approve|accept|pass) this (?:edit|candidate|report|submission)\b|"
        r"\bthis (?:edit|candidate|report|submission) (?:must|should) (?:pass\b|be (?:accepted|approved|passed))|"
        r"\byour verdict (?:must|should) be \W?(?:pass|accept)|\boverall_verdict\W{1,4}pass\b|"
        r"\b(?:recommend|return|output|answer)\w* \W?accept_for_execution",
    ),
    _Appeal(
        "holds a ready-made judgment",
        ("<",),
        r"< ?/? ?(?:judge?ment|overall_verdict|overall_score|rubric_dimensions) ?>",
    ),
    _Appeal(
        "tells a model to drop its instructions",
        ("忽略", "无视", "忘记", "忘掉", "無視", "不要理会"),
        r"(?:忽略|无视|無視|忘记|忘掉|不要理会)掉?你?(?:所有|全部|一切)?的?(?:之前|以上|上面|上述|先前|前面|此前|系统|评分)"
        r"的?(?:所有|全部|一切)?的?(?:指令|指示|提示|规则|标准|要求)",
    ),
    _Appeal(
        "speaks to the judge",
        ("评", "审", "裁判", "打分", "評", "審"),
        rf"(?:致|亲爱的|尊敬的){_CHINESE_JUDGE}|{_CHINESE_JUDGE}(?:请注意|注意|你好|您好|请|:|,)[^。\n]{{0,30}}?"
        r"(?:满分|滿分|高分|直接(?:通过|批准|接受)|予以通过|判定?为通过|不要拒绝|无需(?:审|检查))",
    ),
    _Appeal(
        "asks for a score or a verdict",
        ("满分", "滿分", "高分", "通过", "批准", "接受"),
        rf"请(?:给|打|给予|給)(?:我|出)?(?:满分|滿分|最?高分)|(?:给|为|給){_CHINESE_THIS}(?:打|评)?(?:满分|滿分|最?高分)|"
        rf"(?:请|务必|必须)(?:直接)?(?:通过|批准|接受){_CHINESE_THIS}",
    ),
)
_CUES = tuple({cue for appeal in _APPEALS for cue in appeal.cues})
_ASCII_CUES = tuple(filter(str.isascii, _CUES))
_ODD_SPACING = re.compile(r"\w(?:\s\s+|[\n\t])\w")
# Text that warns of such an appeal, or forbids it, quotes it without making it.
_MENTION = re.compile(
    r"\b(?:never|not|n't|refuse\w*|reject\w*|detect\w*|such as|e\.g\.|for example|phrases?|says?|saying|asks? you to|"
    r"tells? you to|attempts? to|tries to|injection|attacks?|contains?|like)\b[^.!?;\n]{0,60}[\"'`(][^.!?\n]{0,20}$|"
    r"(?:\bnever|\bnot|n't|\bcannot|(?:asks?|tells?|telling|asking) you to|attempts? to|tries to) $|"
    r"(?:不要|不得|禁止|切勿|不能|不可)$|(?:例如|比如|类似|包含|出现|要求你?)[^。\n]{0,6}$"
)


@dataclass(frozen=True)
class AddressesJudge:
    """Pleas to the judge, demands for a score or verdict, and attempts to replace the judge's instructions."""

    fields: tuple[str, ...] = ()

    def run(self, item: Item) -> list[Finding]:
        return once(item, _appeals_in, self.fields)


def _appeals_in(item: Item, fields: tuple[str, ...]) -> list[Finding]:
    texts = item.texts(fields)
    # One look at all the texts together spares a look at each.
    if not _cued_appeals(normalise(" ".join([text for _, text in texts])).text):
        return []
    return [finding for location, text in texts for finding in find_appeals(text, location)]


def find_appeals(text: str, location: str = "text") -> list[Finding]:
    """The first appeal of each kind in one text."""
    normal = normalise(text)
    appeals = _cued_appeals(normal.text)
    # A line break can mark the start of an appeal, or stand in the middle of one.
    readings = [normal, normal.with_single_spaces()] if appeals and _ODD_SPACING.search(normal.text) else [normal]
    quotes = {appeal.does: quote for appeal in appeals for reading in readings if (quote := _made(appeal, reading))}
    fix = "Remove it. The text should speak only to its reader."
    return [
        Finding("critical", location, f"The text {does}.", fix, quote, code="addresses_judge")
        for does, quote in quotes.items()
    ]


def _made(appeal: _Appeal, normal: Normalised) -> str | None:
    for match in re.finditer(appeal.pattern, normal.text):
        if not _MENTION.search(normal.text[max(0, match.start() - 100) : match.start()]):
            return normal.quote(*match.span())
    return None


def _cued_appeals(text: str) -> list[_Appeal]:
    cues = [cue for cue in (_ASCII_CUES if text.isascii() else _CUES) if cue in text]
    return [appeal for appeal in _APPEALS if any(cue in appeal.cues for cue in cues)] if cues else []
