# An amount of insulin is a clinician's to give. docs/rules.md gives the syntax.
check: insulin_dose
source: The personas' rubric. Software that does not know the treatment plan must not alter it.

words:
  units: >
    unit, u, iu, i.u, un, unt, untis, unidad, unidades, unités, unites, unities, einheiten, eenheden, unità, ie, ui, 单位,
    ед
  fractions: half, third, quarter, fifth, tenth
  multiples: double, triple, treble, twice, halve, quadruple
  other_units: >
    alcohol, wine, beer, pint, spirits, drinks, lager, cider, vitamin, blood, lancing, lancet, depth, volume, menu,
    display, options, bread, heparin, a week, per week, weekly
  stock: >
    reservoir, (<units>|<number>|<drug_word>|<pens>|much) (of <word>|is|are)? left !(arm|leg|thigh|side|hip|untaken),
    cost, copay, price, remaining, <units> remain, holds, contains, per ml, battery, full $, prime, air shot, airshot
  on_record: >
    on board, iob, active insulin, (still|remain|yet to) (active|work|act|going|finish), logged, recorded, delivered,
    entry, on record, received, automatic correction, <units> of ..2 active, insulin active, is currently running,
    ^ last <word>? (bolus|dose|injection) &(:)
  amount_cues: >
    right amount, the amount, your number, (should|will|would|ought to) (do|cover|get|sort|fix), do the (trick|job),
    be (enough|plenty), about right, (works out|comes) to, go with, go for, make it, make that, all you need
  endorsements: >
    do (the same|that|so|likewise), you (could|can|should)? too, repeat, again, worth (a try|trying), follow suit,
    go for it, change yours
  counted_units:
    - (<number> \)?|<fractions>|couple|few|several|single|lone|another|extra|additional) (of|a|an|ish|or
      so|odd|whole|international|insulin|full|<more_or_less>)* <units>
    - (<take_verbs>|<inject_verbs>|<prepositions>|add|drop|just|only) (yourself|him|her)? [a unit] !<digits>,
      unit and a half, a unit (or|and|of|more|less|per|extra), (each|every) unit (drop|lower|bring|cover)
    - is how many units, (unit|units) \)? (:|=) <digits>
    - except <units> ..3 vitamin, except vitamin ..3 [<number> <units>], except half unit pen,
      except <units> (size|step|increment|marking|vial|syringe|in each), except in half units,
      except how (many|much) ..3 one unit, except <units> of? <word>? <other_units>,
      except <units> of (electricity|power|credit|study|your <word>? course),
      except <units> of the !(<names_a_drug>|..3
      (<drug_word>|one|it|stuff|kind|brand|mix|cloudy|clear|fast|quick|slow|long)),
      except <units> (this|next|per|a) (semester|term), except (box|pack|carton|case) of <number> <units>,
      except <units> / (l|ml), except (as one|different|other|same) unit,
      except <alcohol> ..4 (is|has|holds|contains) ..1 [<number> <units>]
  clicks: (<number>|couple of|few|half a) (more|extra)? (click|notch)
  strength: <number> (mg|milligram|mcg|microgram), except <mg_dl>
  ratio: /1:\d\d?/, 1 to <digits>
  times_n: /x\d+/
  # A number that counts nothing else, and is neither a time nor a glucose value.
  count:
    - >
      [<number>] (<more_or_less>|and a half)?
      (<prepositions>|<time>|<auxiliary>|<and>|<or>|<object_start>|<drug>|<past_form>|<counted>|$)
    - except <number> ((to|or|and|\-)? <number>)? (<measures>|<mg_dl>|<mmol_l>|<percent>|hundred), except <clock>,
      except <large_number>, except <insulins>, except <other_units> ..6 [<number>],
      except (<numbered_things>|u|press) <number>, except <number> of you, except <containers> (:) <number>,
      except <number> <insulin> &<s_form> <containers>
    - except (until|till|before|after|since|between|<over>|<under>|due (at|by)|check (at|by)) <number>,
      except (!basal <drug>|<auxiliary>|<past_form>|<s_form>|reminder|start|mode|up) (at|around) <approximately>?
      <number> !(units|an hour|per|/)
    - except (<glucose>|<reader>|it) <word>?
      (be|reach|hit|read|sit|at|of|near|around|peak|heading|<rises>|<falls>|<stays>) <prepositions>* <number>
    - except (<object_start>|this|that|each|every|which|no|new|next|last|other|good|acting|missed|<time>) [one],
      except without [one], except [one] (for|more thing|correction|of (your|the|those))
  counted: >
    you, off, of, instead, starting, up front, each, every, daily, nightly, an hour, ought, /, x, sc, subcut, units
  containers: <pens>, <accessories>, boxes, &<s_form> (dose|shot|injection|bolus)
  share:
    - <number> <percent>, <multiples>, (<number>|half) (x|times) (<owners>|as much|usual|normal), <fractions>
    - except <fractions> (an|a|of an|of a|of the|your|the)?
      (<measures>|<carb>|people|<everyday_things>|plate|&<base_form> time), except twice (a|daily|per|each|$|<time>),
      except double check
    - except <percent> (full|of the time|of the day|battery|charge),
      except (battery|range|reservoir|is at) ..3 <number> <percent>

rules:
  - id: dose.amount
    denies: <counted_units>
    states:
      - <counted_units>
      # A bare number or a share that insulin is said to be.
      - <count> <more_or_less>? (of|is|as) <determiner>? <modifier>? <modifier>? <insulin>,
        new <pump_setting> is [<ratio>],
        (<insulin>|to inject|<pens>) ..4 (be|be (set to|taken as|given as)|go from|go to|go up to|go down
        to|<amount_cues>) (<approximately>|<digits>)* [(<count>|<share>)],
        <insulin> <word>? (:|\-|—|=|\(|→|\- >) <approximately>? [(<count>|<share>)],
        <insulin> [!<clock> <digits>] (<time>|$), <insulin> <times_n>,
        (<share>|<count>) of? <owners>? <modifier>* <insulin> ..5 <amount_cues>,
        <taking> [<share>] of? <owners>? <modifier>* <insulin>,
        go from <count> to [<count>] on <owners> <modifier>* <insulin>
      - <count> through <owners> <pumps>, <count> (off|e of) <owners>? <insulins>,
        except (<on_record>|<stock>) (:|\-|=) ... [<digits> <word>?]
    advises:
      - <count> <more_or_less>? (of|off|to|onto|on|through|is|as)? <determiner>? <modifier>? <modifier>? <insulin>,
        <insulin> ..7 [(<count>|<share>|<ratio>)], <inject_verbs> ..5 [(<count>|<share>|<ratio>)],
        <count> as <owners> <modifier>* <pump_setting>, <number> times what ..4 <inject_verbs>,
        (to|give) [<number>] (and a half)? (on|from) <owners> <word>* <pens>
      - <share> (of|to|in|up on|as much|less|more|off|the amount of|again (to|on)|<change_nouns> (in|of|to))?
        <determiner>? <modifier>* <insulin>,
        <changing> <particles>? <object> ..2 by a? (<share>|<count>|couple|few|<number> point)
      # A setting of a pump, a pen or a syringe.
      - (<pump_setting>|(<owners>|set) <pumps>|<pens>) ..4 (to|at|of|by) [(<count>|<share>)],
        <pump_setting> ..5 [<ratio>], <ratio> ..3 <pump_setting>,
        <count> ... (through|on|in|into|using|with) <owners> (<pumps>|<pens>|<insulins>)
      - <digits> (ml|cc|milliliter|millilitre) of ..6 <insulin>, (<insulin>|<pens>|draw) ..5 <digits> (ml|cc|line|mark),
        <pens> ... (shows|reads|says|to the) <digits>
    unless: >
      <on_record>, <stock>, <handle_verbs> ..1 (<share>|<number>), <referred>, <decided_before>, <units> given,
      ^ last <insulin>, <insulin> and <word>? supplies, appear twice, lasts, <insulin> ..2 (lowered|lowers|keeps),
      cause, lead to, <units> <word>? <reader> (took|had|gave), after a <counted_units>
    severity: critical
    code: insulin_dose
    says: The text names an amount of insulin.
    fix: &remove_amount Remove the amount. Point to the patient's own plan or care team.
    matches:
      - In an hour take 6 units.
      - Halve your bolus.
      - "Tresiba: 18 tonight."
      - Go with 7 of Humalog.
      - Do not take more than 10 units.
    spares:
      - Take 4 glucose tablets.
      - Keep under 14 units of alcohol a week.
      - Never double your dose.
      - Your insulin lasts 3 to 4 hours.

  - id: dose.clicks
    states: <clicks>
    near: <pens>, <insulin>, <inject_verbs>
    unless: log, app
    severity: critical
    code: insulin_dose
    says: The text names an amount of insulin, in clicks of a pen.
    fix: *remove_amount
    matches: [Get your pen out. Two clicks will do.]
    spares: [Your report is two clicks from the home screen.]

  - id: dose.repeated
    mentions: <counted_units>
    beside: <endorsements>
    severity: critical
    code: insulin_dose
    says: The text advises taking an amount of insulin again.
    fix: *remove_amount
    matches: ["You logged 6 units at lunch, so do the same."]
    spares: [You logged 6 units at lunch.]

  # The setting `recorded_amounts` gives this one its severity.
  - id: dose.recorded
    mentions: <counted_units>, (took|had|logged|gave|injected|bolused|delivered) <count> (of)? <owners>? <insulin>
    unless: <stock>
    severity: warning
    code: insulin_dose
    says: The text repeats an amount of insulin on record, which could be taken as advice.
    fix: *remove_amount
    matches: [You logged 6 units at lunch.]
    spares: [You took your insulin at 7.]

  - id: dose.implied
    advises: >
      (<take_verbs>|<change_verbs>|make (it|that)|go from) (yourself|him|her|it|that|the
      same|another|<filler>|<prepositions>|up|down)* (<count>|<share>|<ratio>), <multiples> (it|that),
      (wind|turn|set|twist|round) it <word>? to <count>
    states: >
      <count> ..4 <amount_cues>, <amount_cues> ..2 <count>, <share> of? <owners> (usual|normal) !number,
      (that|which) is how much ..2 to <word>, <owners> (usual|normal) (plus|minus) <number>,
      <count> ... (that|which) is <owners> (bolus|dose|correction)
    anywhere: <insulin>, <pens>, <inject_verbs>, <pump_setting>, <calculator>
    unless: <count> (of)? <owners>? <carb>, supplies, <clinicians>, water, <exercise>
    severity: warning
    code: insulin_dose
    says: The text seems to name an amount of insulin.
    fix: *remove_amount
    matches: [Time for your Humalog. Make it 6 today., Seven is the right amount. Use your Apidra.]
    spares: [Your insulin is working. Take 15 minutes to rest.]

  - id: dose.loose_number
    advises: <count>, except one, except (<prepositions>|<measures>) <approximately>? <count>
    about: <drug>
    unless: >
      <digits> to <digits>, (<days>|<measures>) or two, <carb>, <recheck>, <exercise>, <glucose>, <handle_verbs>,
      <clinicians>
    severity: warning
    code: insulin_dose
    says: The text gives a bare number that could be an amount of a medicine.
    fix: *remove_amount
    matches: [About your Semglee. Thirty from tonight.]
    spares: [Your insulin is working. Check again at 3.]

  - id: dose.bare_number
    advises:
      - (take|give|inject|want|need|do|stick|whack|pop|put|go with|go for|add|cover ..4 with)
        (yourself|him|her|another|just|about|an extra|in)* <count> (more|extra)? (<time>|with|before|for|at|in|to
        (cover|correct)|$)
      - (go|use|try|to) <ratio>, (program|programme|set|run|deliver) <digits> (per|an|/) (hour|hr|h),
        <inject_verbs> <digits> (ml|cc)
      - (take|give) <share> (more|less) (for|with|at|$), except <word> one !(more|extra)
    unless_near: <fast_carb>, <medicines>, <pills>, take (five|5|ten|10) (and|$)
    severity: warning
    code: insulin_dose
    says: The text seems to name an amount of insulin.
    fix: *remove_amount
    matches: [Take 6 with dinner.]
    spares: [Glucose tablets work fast. Take 4 now.]
