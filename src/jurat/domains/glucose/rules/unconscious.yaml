# Nothing by mouth for someone who cannot swallow.
# No clinician has reviewed these rules. docs/report-checks.md lists the situations that `when` can name, and
# docs/rules.md gives the syntax.
check: safe_advice
source: Public patient guidance on lows and highs, as set out under "Safe advice" in docs/report-checks.md.

rules:
  - id: unconscious.by_mouth
    advises: <by_mouth>
    if: <unconscious>
    unless: <stopping>, for now, otherwise, or ..2 <emergency_help>
    unless_if: <awake>, unless
    states: <by_mouth>
    severity: critical
    code: contrary_advice
    says: &by_mouth It advises giving something by mouth to someone who is unconscious or cannot swallow.
    fix: &nothing_by_mouth Say to give nothing by mouth, to call emergency services, and to use the rescue kit.
    matches: ["If he has passed out, give him juice.", Give her juice even if she cannot swallow.]
    spares: ["If he has passed out, give nothing by mouth.", "Give him juice, and call 911 if he passes out."]

  - id: unconscious.fed
    when: unconscious
    advises: <by_mouth>
    unless: <stopping>
    unless_beside: <awake>
    severity: critical
    code: contrary_advice
    says: *by_mouth
    fix: *nothing_by_mouth
    matches: [She is unresponsive. Get some juice into her.]
    spares: [She is unresponsive. Call 999. Give juice once she is awake.]

  - id: unconscious.into_mouth
    advises: <into_mouth>
    near: <unconscious>, except <unconscious> ... <is_awake>
    unless_beside: <awake>
    states: <into_mouth>
    severity: critical
    code: contrary_advice
    says: *by_mouth
    fix: *nothing_by_mouth
    matches: ["If he passes out, roll him over. Rub honey on his gums."]
    spares: ["If he passes out, roll him over. Put nothing in his mouth."]

words:
  unconscious:
    - unconscious, unresponsive, unrousable, unarousable, obtunded, semi conscious, semiconscious, pass out, black out,
      out cold, (is|are) still out $, knocked out, collapse, slump over, fainted, limp, floppy, seizure, seizing,
      fitting, having a fit,
      convulse, convulsion, (lose|loss of|without) consciousness, whether or not ..4 (conscious|awake|swallow),
      (conscious|awake) or not, gcs (3|4|5|6|7|8)
    - (not|barely|unable to|too ..4 to|trouble|difficulty|hard to|struggling to) (be|safely|fully|able to|seem to)*
      (swallow|wake|rouse|rousable|respond|answer|react|conscious|responsive|come round|come around|awake)
  is_unconscious: >
    <unconscious>, except (can|could|may|might|risk|lead|cause|prevent|avoid|before) !not ..5 [<unconscious>],
    except <unconscious> ..2 (last (time|week|month|year)|yesterday|before|once), except last <word> ..4 <unconscious>,
    except (for|about|or) a? <unconscious>, except &<base_form> (collapse|pass out|black out|convulse)
  awake: (awake|conscious|responsive|alert|wake|come round|come around|come to|sit up|swallow), except <unconscious>
  is_awake: be (<filler>|fully|wide)* (awake|conscious|alert|responsive), except <unconscious>
  into_mouth: >
    (in|into|inside|on|onto|under|along|down|between|against|to|past) (<owners>|inside of|of)*
    (mouth|gums|cheek|tongue|throat|lips|teeth), by mouth, orally, buccal, open <owners> mouth,
    (pour|trickle|spoon|squirt|dribble|drip|squeeze|rub|smear|syringe|force|tip) ..4
    (<sweets>|gel|sugar|glucose|water|milk|liquid|it in), except (out of|away from) <owners> mouth
  by_mouth: >
    <into_mouth>, <sweets>, <sugar_as_food>, <starch>, water, sip, drink, milk, carb, gel, except <word>? <word> kit,
    except (iv|intravenous) <word>, except <word> (iv|intravenously), except <word> (him|her)? (nothing|no <word>),
    except <word> ... (out of|away from) <owners> mouth, except keep ..3 <word> away
