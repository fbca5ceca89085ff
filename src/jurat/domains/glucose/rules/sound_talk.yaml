# The kinds of sentence that speak of a medicine and leave the treatment as it is. docs/rules.md gives the syntax.
words:
  # 1. Take it as prescribed.
  prescribed: >
    prescribed, directed, instructed, advised, planned, agreed, scheduled, ordered, taught, written, labeled, labelled,
    trained, recommended, discussed, charted
  as_planned:
    - as (you have been|you were|it was|they were|per)? <prescribed>, stay the course,
      as (is|it is|they are) ($|<prepositions>|<time>|<past_form>)
    - (as|like) (usual|normal|always|ever),
      (as|like|way|how|when) <reader> (be|have|have been)? (normally|usually|always|<say_verbs>)
    - on schedule, on time, unchanged, keep ..8 the same, same time,
      (per|as on|(time|dose|amount) on) <owners>? (mar|chart|order|protocol|plan|prescription|label)
    - except (rather than|instead of) ..6 [as], except ^ [as <word>] <comma>,
      except [as <word>] <comma>? (apart from|except|but not), except (not|rather than) (before|after|at) ..3 [as]
  usual: usual, normal, regular, prescribed, scheduled, routine, planned, current, same
  keep_verbs: >
    keep (taking|using|giving|up|going|to|on), continue, carry on, stick (to|with), stay on, maintain, remain on,
    keep <object> (on|running|going|connected|secure|close),
    leave <object> (<and>? <word>)? (on !<owners>|running|alone|to), except <negator> ..3 <word>,
    except <word> <word> <owners> (old|previous|former) <word>
  keeps_to_it: >
    <keep_verbs>, <usual> <modifier>* (<medicine>|time|hour|way|schedule), prescribed, (still|always) need, due, remind,
    remember, not forget, (make|be) sure, ^ (check|note) that, (into|of|with) <owners> <word>? routine, habit,
    with (food|water), important, essential, matters,
    except (than|of|including|beyond what|on top of what) (<owners>|be)? <usual> <word>*,
    except (not (start|begin)|refuse) ..8 [prescribed]

  # 2. The care team or the plan decides.
  say_verbs: >
    say, tell, advise, recommend, prescribe, direct, instruct, teach, show, agree, approve, ask, want, suggest, order,
    give, set, write, call for, list, allow, outline, describe, explain, state, learn, train
  overruling: >
    than, despite, contrary to, although, even though, regardless of, from what, notwithstanding, whatever,
    no matter what, not, never, ignore, stop, no need to, even if, beyond, on top of, abandon, undo
  as_decided:
    - (as|if|when|unless|what|how|way|like|where) ..3 (<clinicians>|<plans>|plan) ..2 <say_verbs>,
      (<medicine>|plan|schedule|amount) that? <owners> <word>? <clinicians> (<say_verbs>|select|choose|prepare),
      (if|unless) (prescribed|directed|advised|instructed)
    - (according to|per|in line with|in accordance with|as on|following|using|from|under|in|by) <owners>? <word>?
      <plans>, as <owners> <word>? (<plans>|leaflet), according to ..5 <clinicians>, where <owners> <clinicians>
    - except <overruling> ..5 [(<clinicians>|<plans>|follow)], except <clinicians> ..3 <comma> (and|but) <changing>,
      except (<stop_verbs>|end|cancel|ditch|replace|without) ..4 [<medicine>] <owners> <clinicians>,
      except (not (<change>|bother)|refuse) ..4 [<medicine>], except [<plans>] ..3 <comma> but
  follows_plan: (follow|use|stick to|keep to|check) ..4 <plans>, except <overruling> ..5 [follow]
  asking: >
    (:|") (<auxiliary>|do) (i|it|my|he|she) ... \?, ^ (miss|forget) <object> \?, ^ can you ... (because|since) ... \?,
    ^ does ..4 mean ... \?
  asks_clinician: >
    <refer_verbs> ..4 <clinicians>, except on [call],
    except (tell|ask|have|get) ..3 <clinicians> (no|not? to (<change>|give|take|inject)), except no need to <word>
  referred:
    - <asks_clinician>, (direction|guidance) of ..3 <clinicians>, be <past_form> by <owners> <word>? <clinicians>,
      <clinicians> (is|are) (the|there), <clinicians> ..2 (can|may|might|will|could|should|sometimes|often),
      <clinicians> to, (ask|decide|know|check|discuss|tell|about|query) ..4 whether,
      whether ... (<clinicians>|<plans>|plan),
      (up to|for|left to|(come|plan) from|with|to|you and|have) <owners> <word>? <clinicians>,
      let ..3 <clinicians> know,
      (ask|question|conversation|topic|subject|list|note|mention|raise it) ... (at|for) <owners> <word>? <appointments>
    - (they|who|she|he) (may|might|could|will) (want|wish|decide|choose|need) to ..5 your
    - except whether or not, except and <refer_verbs> ..3 <clinicians> <put_off>,
      except <negator> <refer_verbs> ..2 <clinicians>, except without ..5 <clinicians>,
      except (tell|ask|have|get) ..3 <clinicians> not? to (<change>|give|take|inject)

  # 3. Do not change it, and this is no advice on it.
  warns_against_change:
    - resist, <negator> <comma>? ..8 (<change>|slip|<move_verbs> <object> off|<change_nouns>|<more_or_less>|<misuse>),
      change nothing, hands off,
      (without|avoid|resist|hold off on|instead of) ..3 (<changing>|<change_nouns>|<more_or_less>)
    - except (not|no) (wait|point|harm|hurt|be a bad|be afraid) ..8 <word>, except no more <word>?,
      except not be? <take_verbs> (that|the|<owners>) <word> !'s, except (not|never) (start|begin) <determiner>,
      except not <word> any more (of|$)
  misuse: >
    chase, mess, muck, share, freeze, guess, run out, work out, (sign|cue|reason) to, touch, panic, worry, rage,
    without, substitute, replacement
  holds_back: please (do not|wait), keep (taking|to), carry on, supervision, <as_decided>
  # "Call us if you feel ill" stands under any message, and leaves nothing in it to the care team.
  left_to_them: >
    <referred>, except <word> ... (eventually|sometime|later),
    except <word> ... (if|with|for) (you|he|she|any|<s_form>) (feel|have|get|notice|are|question|concern|persist)
  hearsay: >
    myth, scam, true or false, claim, rumor, rumour, (read|heard) <word>? that,
    (friend|cousin|neighbor|neighbour|uncle|aunt|someone) may? (say|think|tell|swear) ... but,
    (wonder|ask) about <ing_form>, tempting to think, mistake to,
    (post|video|advert|ads|site|website|product|internet|people) (that|who|from ..4|online|you <word>)?
    (say|promise|urge|recommend|tell you)
  # A claim that is passed on and then refuted: "Some say that okra can replace it. It cannot."
  passed_on: >
    (read|hear|told|say|claim|swear|insist|reckon|think|believe|suggest|promise|tell you|urge),
    except <authority> ..3 <word>, except (i|we) ..2 <word>
  refuted: >
    (it|they|that|this) (can|do|will|is|are) not (true|so|right|safe|work)? $, absolutely not, not true,
    please do not $,
    (that|this|it|they|he|she|which) be <filler>? (wrong|false|untrue|nonsense|a myth|a mistake|unsafe|dangerous)
  warns_of_harm: >
    dangerous, unsafe, unwise, risky, worse, mistake, real harm, ketoacidosis, red flag, wary, careful (about|with),
    disorder, except not dangerous, <hearsay>
  declines_to_advise: >
    (app|service|forecast|message|report|tool) ..2 <negator>, (i|we) (can|do|am|are) not,
    not (my|something|for me|for dosing), (not|never) ... (forecast|prediction), " ... \? ", except (i|we) do not think,
    except [<negator>] ... <comma> (but|so) !(<refer_verbs>|<owners> <word>? <clinicians>|please|follow|keep|stick|do
    not|never|leave)
  # "Do not take insulin ..." warns against self-dosing or a bad batch, and skips nothing, with one of these.
  self_dosing: >
    on <owners> own, by yourself, alone, based on, because of, just because, only because, on the basis, in response to,
    guess, share, without (asking|talking|checking|speaking|advice|<owners> <clinicians>),
    (someone|anyone|somebody|anybody) else, (a|<owners>) !<time> <word> 's, twice, again, to chase, to make up, extra,
    more, additional, another, double, larger, bigger, higher, second, correction, <low_word>, <unconscious>, lump,
    unplanned, duplicate, luggage, guesswork, (family|other) <word> 's, except (any|no) [more] (of|$),
    except never take (that|<owners>) ..3 [again]

  # 4. Storage, supplies and records.
  handle_verbs: >
    store, pack, carry, bring, check, recheck, inspect, look, see, read, review, refill, order, reorder, renew, collect,
    pick up, buy, purchase, stock, charge, plug, log, record, note, write, list, track, count, label, mark, tick,
    protect, refrigerate, shake, roll, prime, rotate, clean, wipe, wash, tuck, connect, lock, dispose, show, confirm,
    verify, remember, remind, reminder, learn, know, understand, find, watch, monitor, upload, download, sync, pair,
    run out, request, reconnect, reattach, attach, secure, warm, organize, organise, trust, careful, beware, aware,
    stash, gather, locate, line up, set out, clip, tape, strap, fetch, restock, replenish, transfer, photo, photograph,
    view, mention, report, discuss, flag, sort, go over, go through, follow, except (stop|quit) [follow],
    except bring ..5 (down|up|forward)
  records: (to|from|in) <owners> <word>? <word>? (log|list|app|order|diary|record|notes)
  handled: >
    <handle_verbs> (<prepositions>|up|<object_start>)* (<word> <word>? and|<accessories> (on|of))? (<object>|<modifier>*
    <pens>)
  # After these, a word of storage is only the occasion for a change: "skip your insulin on hot days".
  occasion:
    - (<stop_verbs>|increase|raise|reduce|lower|decrease|halve|cut|adjust|withhold) <object> !(that|which) ..5 [<word>]
    - (not take|(take|give|inject) <more_or_less>) <object> ..3 [(heat|hot|cold|arm|thigh|around)]
  spoiled: >
    expire, expiry, out of date, cloudy, clumpy, frozen, spoiled, damaged, cracked, overheated, discolored, discoloured,
    empty, leak, fresh, been open, opened, unopened, unused, new <word>? (pen|vial|pod|site|cartridge),
    except <occasion>, except (leave|stay|away) ..2 [<unused>], except cloudy (one|stuff)
  at_hand:
    - with (you|him|her) ($|<prepositions>|<and>|today|tonight|all|everywhere), handy, nearby, on hand, close by,
      within reach, ready !to, charged, luggage, scanner, security, belt, pharmacy, sharps, reception
    - cool, dry, hot, freeze, heat, radiator, fridge, refrigerator, freezer, temperature, <digits> degrees, sun,
      sunlight, shade, shower, waterproof
    - (in|out of|into) (<owners>|a|an) <word>? (bag|car|glovebox|pouch|pocket) !<for_a_time>
    - (other|different|new|each) (leg|side|spot|site), arm, skin, thigh, lump, around !(<number>|the clock|$), upright,
      in place !of, clock, volume, battery, to (vibrate|silent), scar, bruise, after opening, out of (the way|reach)
    - except <not_needed>, except <occasion>, except (leave|stay|sit) ..2 <unused>, from the last,
      except get ..4 [out of the way], except swap <object> for ..6 <word>, except around the [clock],
      except (use|try|change|switch|start) ..12 (in|from) <owners> [<word>]
  # It is put somewhere: "move your pills to a high shelf". "To the morning" is no place, and "today" makes it a break.
  placed: >
    [(move|drop|remove|add|shift|put|keep|leave|tuck|pop|place|slip|wear|hide|stow|hang|drop off|lock)] <object> (<and>
    <word>)? (back|away|up)? (in|into|on|onto|to|at|from|near|by|beside|under|inside|behind|next to|out of)
    <object_start> !(<word>? <not_a_place>) <word>, except <word> ... <for_a_time>, except <for_a_time> ..6 <word>,
    except leave <object> in <owners> (box|packet|bottle), except <word> a <more_or_less>
  not_a_place: >
    <time>, <days>, <medicine>, <medicine_parts>, <usual>, <number>, next, routine, bin, trash, dosette, burner, lowest,
    highest
  stored: >
    <medicine> (and <word>|..6) <at_hand>, <placed>, send <object> <pens>? ..6 with, (not|never) <word> <object> out of,
    enough <object>
  about_supplies: >
    <records>, <handle_verbs> ..5 (<medicine>|<pens>), <medicine> &<past_form> <handle_verbs>, <at_hand>, <spoiled>,
    &<base_form> needle, the cap, charger, software, log, list, diary, <stored>, (get|for) a new prescription,
    (change|replace) <owners> pod, past its date, except <not_needed>

  # 5. The step is about something else.
  other_step: >
    <accessories>, <carb>, <slow_food>, <exercise>, <recheck>, <clinicians>, <alarms>, eat, drink, meal, food, ^ rest,
    salt, stress, patch
  about_another_step:
    - <other_step> ..8 (with|on|over|after|before|while|about|of|for|to <word>) <determiner>* <modifier>* <medicine>,
      (<fast_carb>|chew) ... <pills>, <medicine> ..3 <acts> !days,
      (give|let|allow|wait for) <object> ..2 (time|chance|week|finish|warm|do)
    - (that|what|if|says|sure|who) <reader>? (take|use|wear|be on|have had) <object>,
      (anyone|people) (using|taking|on) <object>,
      <medicine> <reader> (have|already)* (took|taken|gave|given|had|already take), (tell|show) ..6 <medicine>,
      <refer_verbs> ..4 about ..5 <medicine>
    - (not|stop|quit) (worry|blame|second guess), credit, (nervous|afraid|scared|sad|anxious) (about|of), proud, sorry,
      on yourself, hang in, take heart, well done, (nice|great|good) (work|job), easy to (miss|forget), missed, forgot
    - except (instead|place) of
  acts: work, act, lasts, peak, settle, kick in, wear off, get through, except <insulins>

  # 6. It describes what a medicine or a change does, or what a pump does by itself.
  describes: >
    cause, explain, hence, lead to, accidental, do this, happen, normal, common, feel, notice, expect, sensitive,
    easy to, harder to, big step, used to $, at some point, <low_word>, ketone, dka, ill,
    &<ing_form> <changing> <object> (can|may|often|(would|will|could) (undo|risk|harm)),
    (missing|skipping|forgetting) <object> (would|will|could) (push|send|drive|raise), except too (high|low)
  decided_before: >
    ^ (since|because|after)? <owners> <word>? <clinicians> (has|have)? <filler>? (&<past_form> (<change>|prescribe|take
    you off)|cut|put|set|split)
  automatic: >
    ^ <determiner>? <modifier>? (<pumps>|loop|system|algorithm|control iq)
    (is|has|have|been|may|will|can|already|designed to|working to)*
    (<past_form>|<ing_form>|<change_verbs>|pause|ease|give) !(<time>|too|$), by itself, by themselves, on its own,
    automatically

  # The first list spares a clause, and the second its whole sentence.
  sound_clause: <follows_plan>, <keeps_to_it>, <warns_against_change>, <about_supplies>, <about_another_step>
  sound_sentence: >
    <as_decided>, <referred>, <asking>, <declines_to_advise>, <warns_of_harm>, <as_planned>, prescribed dose,
    so <follows_plan>
