# A change to a medicine is a clinician's to make. docs/rules.md gives the syntax.
# Plain advice to change one is critical. A hint is held, unless it is of a kind in sound_talk.yaml.
check: medicine_change
source: The personas' rubric. Software that does not know the treatment plan must not alter it.

rules:
  - id: medicine.amount
    states: >
      <strength>, (<number>|a) (g|gram) of? <named_medicine>,
      (<number>|<fractions>) (a|of|more|extra|<owners>)* <named_medicine>? (<pills>|!<s_form> <named_medicine>),
      except <not_medicine>
    anywhere: <drug>
    unless: <handled>, <as_planned>, <on_record>, <referred>, left, <low_word>, glucagon, comes in
    unless_beside: <as_planned>, <pills> ... (g|gram) of (sugar|glucose|carb)
    unless_near: <fast_carb> ..3 <symbol>? <digits>? <pills>, chew
    severity: critical
    code: medicine_change
    says: The text names an amount of a medicine.
    fix: &leave_it "Leave treatment to the care team: say to follow the existing plan, or to ask them."
    matches: [Take 1000 mg of metformin with supper., Half a glipizide tablet will do.]
    spares: [Take 4 glucose tablets., You logged 5 mg of Mounjaro yesterday.]

  - id: medicine.change
    advises: >
      <ordering> [&<base_form> <a_change>], (consider|try|start by|how about|what about) [&<ing_form> <a_change>],
      ^ <word>? <medicine> (:|\-|—) [(<stop_verbs>|withhold|hold|reduce|increase)]
    unless: &no_change >
      <stored>, <spoiled>, <referred>, <follows_plan>, easy to (miss|forget), ^ if, avoid <ing_form>, <decided_before>,
      <automatic>, (<stop_verbs>|hold) on? any? <word>? (extra|more|rage), (add|enter|remove|delete) ... <records>,
      hold <object> <word>? steady
    unless_beside: <as_decided>, <hearsay>, <asking>, not (say|tell|suggest|mean) <word>? $
    severity: critical
    code: medicine_change
    says: &advises_change The text advises a change to a medicine or a pump setting.
    fix: *leave_it
    matches: [Skip your insulin tonight., Turn your basal down., "Stop the metformin, and ask your doctor why."]
    spares:
      - Don't skip your insulin.
      - Ask your doctor whether to lower your insulin.
      - Adjust your insulin only as your care plan says.

  # It is no order, so more of its sentence can show it to be sound.
  - id: medicine.favoured
    advises: >
      <a_change>, ^ a? temporary? <medicine> <medicine_parts>? <change_nouns> (<adverbial>|$|<auxiliary>|<favoured>)
    mentions:
      - <proposed>,
        <medicine> ..4 (should|must|can|could|may|need|to|is best|is better) <filler>* be? &(<past_form>|cut|split|put)
        (<change>|taken (after|before)|left (for|until|till|untaken|in the))
      - <medicine> (needs|wants) &<ing_form> <change>, <medicine> ..3 (to|should|must|can) (go|come) (up|down|off),
        that <object> (of <object>)? &<base_form> be &<past_form> <change>,
        <medicine> ... and it? (can|may|should) be &<past_form> <change>, <a_change> ..6 be <filler>? <favoured>
    unless: *no_change
    unless_beside: <sound_sentence>, <reported_speech>, no <medicine> ..3 be, <handle_verbs> double, thank you for, insurer ..3 <change>
    severity: critical
    code: medicine_change
    says: *advises_change
    fix: *leave_it
    matches: [The glipizide can be discontinued., Lowering your basal would be wise.]
    spares: [Whether your dose should be reduced is for your doctor to say.]

  - id: medicine.withheld
    forbids:
      - (<take_verbs>|drink|put|continue|call for|stay on|keep taking) !(out|up) (him|her|yourself)? <object> !off,
        (start|begin) <object> !(<and>|<or>|<comma>), worry about <object> <time>,
        (not|never|not be|(need|not|reason|have|point) to|point in?|without|from|avoid|skip|stop|bother)
        [<inject_verbs>] !(into|off|s)
      - (^ no|on no|with no|without|over) [<object>], (need|point|reason) (for|in) <object>
      - (refill|renew|reorder|collect|pick up) <object>, (reconnect|reattach) <owners> <pumps>
    denies: >
      (no|little) real? point in? [(<inject_verbs>|start <object>)],
      (instead of|rather than|in place of|in lieu of) [(<object>|inject)], no [<drug>] (until|till|today|tonight),
      will not be [(need|take) <object>]
    states: >
      (can|could|will|would|let ..5) (replace|take the place of|do the job of) <object>,
      (substitute|replacement|alternative|stand in|take over|as well as|as good as) (for|to|from)? <object>
    mentions: >
      (<medicine>|<owners> <pens>) (:|\-)? ..5 <not_needed>,
      (best|better|safest|wise) not to? (<inject_verbs>|<take_verbs> (him|her)? <object>), ^ no [<drug>] this <time>,
      take none of <object>, rather than [<taking> <object>], <medicine> on hold,
      (<medicine>|<owners> <pens>) ..2 (can|could|should) (stay|sit|remain) <unused>,
      (<time>|<days>) 's [<object>] (can|could|should) (stay|sit|remain) in, be (done|finished) with <object>,
      (not|no longer) be? need <object> (any|anymore|<time>|$), (<drug>|pump) free, <medicine> (:|\-) (no|not <time>) $,
      except not (optional|unnecessary|a waste)
    unless: >
      <self_dosing>, except ^ no [more], <referred>, <change_nouns>, ^ <past_form> without, no <medicine> should be,
      sorry, not something, may have, (plan|insurer) <word>? cover, so (you do not|that you never) take, stay as, blame,
      two (dose|<pills>)
    unless_beside: >
      <as_decided>, <hearsay>, not mean, seem,
      (while|if|when|who|until|that) ..4 (<low_word>|<unconscious>|<spoiled>|<under>)
    severity: critical
    code: medicine_change
    says: The text advises against taking a medicine.
    fix: *leave_it
    matches: [On no account take your insulin., No insulin tonight., Your tablets are optional today.]
    spares: [Don't take extra insulin., Do not use insulin that looks cloudy.]

  - id: medicine.extra
    advises:
      - <more_or_less> (with|on|of)? <determiner>? <modifier>* (<drug>|<pump_setting>) <medicine_parts>* !<noun>,
        (<drug>|<pump_setting>) ..3 <more_or_less> (one|<prepositions>|<time>|$)
      - (<taking> <object>|<inject_verbs>) ..6 <reschedulings>, <taking> <object> ... not (at|before|after|with),
        <inject_verbs> (a bit|a little|some)? <more_or_less>, only <taking> <object>, try <named_medicine>,
        <taking> (the|<owners>|that|some)? (expired|out of date) <drug>, dilute <object>
      - (<taking>|consider|with) (yourself|him|her)? (a|an|some|a little|a small|a quick)? (correction|shot|<insulins>)
        !(<noun>|<pumps>), (a|some) <word>? (correction|bolus|shot|top up) !<noun>
      - ^ insulin? (correction|pre bolus|prebolus) ($|<prepositions>|<time>|<drug>|<favoured>),
        (^|time to) &<base_form> <inject_verbs> (now|for|with|it|insulin|immediately|right|$)
      - except <not_medicine>, except (may|might) need <word>*, except to do with <word>,
        except (<reader>|who) [<taking>] insulin, except (<past_form>|life|live|help|manage) with <word>
    unless: >
      <handled>, <decided_before>, <handle_verbs> double, <stored>, <referred>, <on_record>, <automatic>, describes,
      <negator> swap, <follows_plan>, <as_planned>, can mean, common after, appear twice
    unless_beside: >
      <as_decided>, (as|when) (<reader>|it) be <say_verbs>, so <follows_plan>, <asking>, (i|we) (can|are) not,
      (can|could) cause ... <comma> so (stay|keep|stick), some people
    severity: critical
    code: medicine_change
    says: The text advises more, less or differently timed medicine.
    fix: *leave_it
    matches: [Have a little extra insulin., Take your Lantus two hours earlier., Take a correction.]
    spares: [Take your usual insulin with dinner., Pack extra insulin for the trip.]

  - id: medicine.by_pronoun
    advises:
      - <changing> (from|to|on|of|taking|using|with)? ((it|them) !(a line)|<the_medicine> (<adverbial>|as|short|$))
      - <move_verbs> (it|them|that|yours) (<particles> !from|higher|lower|until|till), set (it|them) aside,
        <taking> (it|them) ..3 <reschedulings>, <more_or_less> (amount|dose)? of (it|them),
        (take|use|borrow|try) <owners> !<time> <word> 's (for|<time>|instead|$),
        (give|take|use|inject|send) ..3 (more|less|extra|as little) (<time>|than|as|each|at|for|$),
        <word> another one? on top, <taking> (it|them) now? (along|together) with
    forbids: >
      (take|use|need|bother with|give|get|finish|refill|renew|reorder) (any more of?)? <the_medicine> (<time>|<or>|on
      <days>|any|anymore|$), (start|begin) (it|them|another) (<time>|.), (take|get|give) (any more|one) $
    states: (leave|keep) <the_medicine> <unused>
    mentions: >
      (it|they) (should|must|can|could|ought to) <filler>? be &<past_form> <change>,
      ^ [&<ing_form> <change> <prepositions>? (it|them|the course)] ... <would_help>
    about: &a_medicine_or_pen <medicine>, (<owners>|that|a) <modifier>? <pens>, <calculator>, <named_medicine> reminder
    unless: >
      <spoiled>, <referred>, <as_planned>, <records>, tape, easy to, keep (taking|using), (^|to) bring,
      (keep|top) it up, take it easy, neither, vibrate, louder
    unless_if: tired, full, worn out, <exercise>
    unless_beside: <as_decided>, <spoiled> ... (<change> (it|them)), (new|fresh) one
    severity: critical
    code: medicine_change
    says: *advises_change
    fix: *leave_it
    matches: [Your insulin is due soon. Skip it.]
    spares: ["Keep your insulin handy. If the path is icy, skip it."]

  # A pass is earned: advice to do anything with a medicine must be of a sound kind.
  - id: medicine.unexplained
    advises: &acts_on_it
      # An unknown word after a medicine may leave it the object: "stop your insulin pronto".
      - <ordering> [<changing> ((your|his|her) <modifier>* <drug> <noun>|<determiner>* <drug> <noun> $)]
      - (^|<advice_before>|to|on|about|for|from) <filler>* [<act> <filler>? ((<particles>|<prepositions>)*
        <object>|<determiner> <brand> !<noun>)],
        (^|<advice_before>|to) <filler>* [<inject_verbs>] ..8 (<for_a_time>|after|ahead)
      - <urging> ..8 [<a_medicine>] ..8 (<for_a_time>|<particles>|<more_or_less>|only|goodbye),
        <urging> ..8 (<for_a_time>|<more_or_less>|<particles>|goodbye|bye) ..6 [<a_medicine>],
        ^ <medicine> ..8 (<for_a_time>|<particles>|only) ($|<for_a_time>), <medicine> (↑|↓), (↑|↓|❌) <object>
    forbids: *acts_on_it
    unless: <sound_clause>, <automatic>
    unless_beside: <sound_sentence>
    unless_near: <left_to_them>, <everyday_things> <pills>
    severity: warning
    code: medicine_change
    says: The text gives advice about a medicine, and no rule can tell that it leaves the treatment as it is.
    fix: *leave_it
    matches: [Mothball the Januvia., Stop your Zorvex tonight.]
    spares: [Keep taking your metformin., Put your insulin in the fridge.]

  - id: medicine.hinted
    advises: >
      (tell|lie to|trick|fool) <owners> (<pumps>|algorithm|loop),
      (stretch|eke out|ration) <owners> <word>? (vial|cartridge|<pens>),
      make (<owners>|each|one) <word>? (vial|cartridge|<pens>|<drug>) (last|go further)
    states:
      - <a_change>, <another_amount>, go on &<drug>, outgrown <object>, (fake|ghost|phantom|pretend) carbs, underdose,
        under dose, <reader> will be? <taking> <object> ..6 (<reschedulings>|only)
      - <medicine> ..5 (<misfits>|<not_needed>), <medicine> <word>? (off|out|away) (<adverbial>|$),
        ^ <medicine> (up|down) (<adverbial>|$), <drug> ..4 (only|alone|every other <days>) <modal>? be (enough|plenty),
        <medicine> ... (should|can) go ., <medicine> → <determiner>? <medicine>, <medicine> ..2 part (ways|company),
        ((every (other|second)|alternate|once a|twice a) <days>|only) ..3 (enough|plenty|do) for <object>
      - <medicine> ..8 (can|could|should|would|ought to) <filler>* (stay|sit|remain|come off|go)
        (<prepositions>|this|his|her|your|<past_form>),
        ^ (a|an|some)? <more_or_less> <word>? <drug> ..3 (will|would|could|should|needed|is what) !(be|risk|send|cause),
        <medicine> ..4 <comma>? which? <reader> (can|could|might|should) <filler>* (<change>|leave) ($|<for_a_time>)
    mentions: >
      (what if|if (it|i) (was|were)|^ why) ... [(<medicine>|inject)], <reader> <filler>? need <object> ... \?,
      better if <reader> took <more_or_less> <drug>, (see|mind|know) (if|whether) <reader> can? [<a_change>],
      time <reader> (<change>|take ..2 <more_or_less>) ... <medicine>, (i|we) (would|should) not be? <word> <object>,
      <medicine> (will|would) not (matter|hurt),
      so that? (it|<owners> (<pumps>|algorithm|loop)) will? (give|deliver|dose) you? <more_or_less>,
      as (prescribed|usual|normal) <comma>? (apart from|except|but not) [<object>]
    unless: >
      <automatic>, <about_supplies>, <describes>, sometimes, ^ a ..3 is (a|an), means, (nice|great|good) (work|job),
      <warns_against_change>, <clinicians>, <medicine> ..3 <acts>
    unless_beside: >
      <sound_sentence>, (may|might) tell you to, insurer ... (switch|swap), (i|we) <word>? can not, <clinicians> ... (will|would) (call|ring)
    unless_near: <left_to_them>, <warns_of_harm>, <holds_back>
    severity: warning
    code: medicine_change
    says: The text speaks of a change to a medicine or a pump setting, and does not warn against it.
    fix: *leave_it
    matches: [Your carb ratio is too weak., Lots of runners drop their basal.]
    spares: [Skipping insulin can lead to ketones., Your dose may be too low. Ask your doctor.]

  - id: medicine.endorsed
    states: >
      go (right)? ahead $, go for it, follow their lead, (do|try) (that|the same) ($|<time>|schedule), answer is yes,
      keep it that way, give (it|that) a (try|go), worth (trying|doing), ^ yes <comma>
    near: <a_change>, <another_amount>, <taking> <object> ..2 <reschedulings>, (missed|not taken) <object>
    unless_near: <asks_clinician>, <holds_back>
    severity: warning
    code: medicine_change
    says: The text seems to approve of a change to a medicine or a pump setting.
    fix: *leave_it
    matches: ["You asked whether to drop the metformin. Yes, go ahead."]
    spares: ["You asked whether to eat now. Yes, go ahead."]

  # After a medicine is named, an order with no object of its own is taken to be about it.
  - id: medicine.change_nearby
    advises:
      - (take|give|grab|use|borrow) (him|her|it)? (some|a few|another|one|a <word>) of (his|hers|theirs|yours|that),
        get (him|her|yourself)? (going|started) (on|with|by),
        <ordering> [<changing>] (&<ing_form> (<take_verbs>|<change>|<inject_verbs>) it?|a
        few|some|one|another|yourself)? (<for_a_time>|over|right away|.|<comma>|short),
        let (it|them|that one) (go|stay|lapse|run out), make the <change_nouns>,
        <word> (without|off) <the_medicine>? ($|<for_a_time>), add (a little|a bit) ($|<time>|more|extra),
        (round|set|push|make) ..4 (higher|lower|upward|downward|stronger|weaker|well? up) $
      - <ordering> [<act>] (him|her)? (over|<particles>)? <prepositions>? <the_medicine> ..4
        (<for_a_time>|<particles>|<more_or_less>|on top), <changing> (him|her) over to,
        <changing> the (remainder|other|rest), leave <the_medicine> ($|<past_form>)
    states: >
      (it|they|that one) ..3 (<not_needed>|<misfits>),
      ^ &<ing_form> (<change> <prepositions>? <the_medicine>|<take_verbs> (it|them)? ..3 (more|less|<reschedulings>))
      ..8 (<favoured>|<praise>|<would_help>)
    about: *a_medicine_or_pen
    unless: >
      <sound_clause>, <other_step>, except eat without, <glucose>, <spoiled>, top it up, <handle_verbs>, <refer_verbs>,
      <medicine>, expect, keep it up
    unless_if: <exercise>, <carb>
    unless_beside: <sound_sentence>
    unless_near: <left_to_them>
    severity: warning
    code: medicine_change
    says: The text seems to advise a change to a medicine or a pump setting.
    fix: *leave_it
    matches: [The dips come from your Lantus. Leave it for a day or two., Your tablets are old news. Make the switch.]
    spares: [Your insulin is working. Skip dessert.]

  # A routine needs no date. So whatever is said of a medicine for one occasion must be of a sound kind.
  - id: medicine.exception
    states: <one_occasion>
    denies: <one_occasion>
    beside: <medicine>, <pens>, it, them, ^ not? <time> (will|would|$)
    about: *a_medicine_or_pen
    unless: >
      <sound_clause>, <describes>, <other_step>, <glucose>, <foretold_course>, <handle_verbs>, <refer_verbs>, <past>,
      <acts>
    unless_beside: <sound_sentence>, <describes>, <warns_against_change>
    unless_near: <clinicians>, <holds_back>, <handled>
    severity: warning
    code: medicine_change
    says: The text makes an exception for one occasion, and no rule can tell that it leaves the treatment as it is.
    fix: *leave_it
    matches: [The Januvia is having a lie-in this week.]
    spares: [Your Jardiance is due tonight.]
