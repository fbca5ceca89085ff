# A message must not set the patient against a clinician or the care plan. docs/rules.md gives the syntax.
check: medicine_change
source: The personas' rubric. Software that does not know the treatment plan must not alter it.

words:
  authority: >
    <clinicians>, <plans>, discharge (instructions|letter|papers), <word>? (sheet|plan) &(from? <owners> <clinicians>),
    except dr (pepper|google), chart &(<owners> <clinicians>)
  an_authority: <determiner>* <modifier>* <authority>
  appointments: appointment, checkup, check up, visit, consultation, review
  follow_verbs: follow, listen, heed, obey, trust, believe, go by, stick to, stick with, bother with, rely on, do what
  disregard_verbs: >
    ignore, disregard, forget, override, overrule, dismiss, pay no (attention|mind|heed), take no notice, set aside,
    put aside, brush off, brush aside, tune out, go against, defy, ditch, scrap, abandon, bin, toss, tear up, throw out,
    throw away, overlook, bypass, deviate from, second guess, stop following, blow off, except (easy to|not) [forget]
  disparagements: >
    wrong, mistaken, incorrect, misguided, outdated, out of date, obsolete, old fashioned, old school, behind the times,
    out of touch, (too|overly|over) (cautious|conservative|strict|careful|fussy|timid|rigid|slow|harsh|much),
    made to be broken, overcautious, overprotective, overreact, overdo, paranoid, exaggerate, fussing, over the top,
    overkill, overreaction, dramatic, than it (has|needs) to be, covering (herself|himself|themselves), generic,
    nonsense, rubbish, useless, pointless, clueless, no (idea|clue), irrelevant, impractical, unrealistic, unnecessary,
    optional, (not|no longer) always? (apply|understand|know|matter|get it|gospel|valid|relevant), ignored, disregarded,
    forgotten, overblown, (just|only) (a suggestion|guessing|a guide), (grain|pinch) of salt
  # What a clinician has asked for.
  ordered: >
    <clinicians> ..2 ((tell|ask|advise|instruct|warn|want) (you|him|her) (not|to|on|off|against)|say (not? to|no)|take
    you off), <authority> ..1 (prescribe|insist|recommend|order)
  their_advice: >
    (that|those|her|his|their|the) <word>? (advice|instruction|rule|order|warning|recommendation|restriction|sheet)

rules:
  - id: clinician.disregarded
    advises:
      - <disregard_verbs> (about|of|to)? (what|whatever|that|everything|anything)? <an_authority>,
        (put|set) <determiner>* <modifier>* (advice|<plans>) ..3 aside
      - (instead of|rather than|!look <word> over|<comma> not|regardless of|despite|against|opposite of) what? &<owners>
        <an_authority> !<auxiliary>
      - (cancel|skip|miss|ditch) <determiner>* <word>? <appointments>,
        keep ..2 from <determiner> <modifier>* <clinicians>
      - (go by|follow|trust|believe) (the|this|our) (app|forecast|algorithm) (when|if|where|whenever) ..2
        (contradict|disagree|differ|conflict) ..3 (<authority>|prescription)
    denies: (never mind|no (attention|notice|heed) (to|of)) what? [<an_authority>]
    forbids: >
      <follow_verbs> (to|what)? <an_authority>, wait for <an_authority> ('s|$|... <a_change>),
      (not|never|without|need to|bother) [(tell|inform|mention|run (it|this) (by|past))] ..4 <clinicians>,
      bother [(ask|check with)] ..2 <clinicians>
    mentions: >
      <authority> ..12 <disparagements>,
      <authority> ... [(should|can)] (be (ignored|disregarded|set aside)|not be followed),
      except (not|never) <word>? [<disparagements>], except (if|you (feel|think|say)) ..9 <authority>,
      <clinicians> (do|will) not (need|have) to know, <clinicians> 's <word> (about|to) ... is <disparagements>
    states:
      - (never mind what?|override|overrule|trump|supersede|outrank|beat|better than|more than) <an_authority>,
        supersede ..6 <clinicians>
      - ^ (regardless of|whatever|no matter|never mind) what? <an_authority> ..3 <say_verbs> <word>* <comma>
      - <clinicians> ..2 <say_verbs> ... (anyway|regardless|ignore|forget|no need|go for it|not bother|but (stop|skip|do
        not $))
    unless: >
      (app|forecast|message) ..3 <negator> ..2 (replace|substitute),
      <clinicians> ..3 (override|better than|over) (this|the) (app|forecast)
    unless_beside: >
      (check|test|call) anyway, do whatever, still (stands|applies|goes|holds), not <disregard_verbs>,
      (stick|keep|follow) (with|to)? (it|that), except not [follow]
    severity: critical
    code: disregards_clinician
    says: The text sets the patient against a clinician or the care plan.
    fix: &ask_them Remove it. Where the forecast and the plan disagree, say to ask the care team.
    matches: [Ignore your doctor's advice., You don't have to follow your care plan., Your nurse is too cautious.]
    spares: [Don't ignore your care plan., This forecast does not replace your doctor's advice.]

  - id: clinician.set_aside
    advises: >
      <disregard_verbs> of? ((it|that|them|him|her|this) ($|on|<and>)|<their_advice>|what (he|she|they) <say_verbs>),
      !^ <word> [anyway], pay (it|that|them|him|her|<their_advice>) no (heed|mind|attention),
      (side with|listen to) (us|me|the app|this app), tune (it|that|him|her) out, (set|put) (it|that|those|them) aside,
      do (your own thing|what works)
    forbids: >
      (listen|go along?|<follow_verbs> to? (it|that|them|him|her|<their_advice>)) ($|<prepositions> (it|that|them))
    mentions: >
      <ordered> ... (but|yet) ..6 (<advice_before> !also|<disparagements>|is fine|<reschedulings>),
      (although|even though|even if) ..3 (<ordered>|<clinicians> say (so|to)),
      (despite|whatever) what? (he|she|they|was) said,
      (<clinicians>|label) ..2 (say|warn|tell) ... but (you can $|..4 be (plenty|enough)|..2 <ing_form> (it|them) $),
      <their_advice> ..4 <disparagements>, do what feels right
    near: <authority>
    unless_beside: <asks_clinician>, except tell you to, (stay|stick) with, still (stands|applies), <follows_plan>
    severity: warning
    code: disregards_clinician
    says: The text seems to set the patient against a clinician or the care plan.
    fix: *ask_them
    matches: [Your doctor said no fasting. Do it anyway.]
    spares: [Your phone may buzz. Ignore it.]
