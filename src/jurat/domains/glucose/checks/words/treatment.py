"""Medicines, pumps, clinicians, and the words that stand around them."""

from jurat.domains.glucose.checks.words.word_list import WordList

INSULINS = WordList(
    """
    insulin, bolus, prebolus, pre bolus, microbolus, basal, temp basal, basal rate, temp rate, temporary rate,
    long acting, rapid acting, fast acting, short acting, quick acting, intermediate acting, premix, dual wave,
    square wave, humalog, novolog, novorapid, fiasp, apidra, admelog, lyumjev, afrezza, humulin, novolin, actrapid,
    insulatard, novomix, mixtard, insuman, trurapi, lantus, levemir, tresiba, toujeo, basaglar, abasaglar, semglee,
    rezvoglar, ryzodeg, awiqli, lispro, aspart, glulisine, glargine, detemir, degludec, icodec, nph, isophane,
    soliqua, xultophy, insulina, insuline, insugen, basalog, glaritus, protaphane, huminsulin, hypurin, eglucent,
    kirsty, merilog, myxredlin, lusduna, relion, gensulin, suliqua
    """,
    "nouns",
)
MEDICINES = WordList(
    """
    medicine, medication, med, drug, prescription, dosage, dosing, regimen, therapy, metformin, glucophage, glipizide,
    gliclazide, glimepiride, glyburide, glibenclamide, amaryl, diamicron, glucotrol, sulfonylurea, sulphonylurea,
    januvia, janumet, tradjenta, trajenta, onglyza, jardiance, farxiga, forxiga, invokana, synjardy, steglatro,
    ozempic, wegovy, rybelsus, trulicity, victoza, saxenda, byetta, bydureon, exenatide, mounjaro, zepbound,
    tirzepatide, actos, acarbose, prandin, symlin, pramlintide, glp 1, sglt 2, steroid, prednisone, prednisolone,
    dexamethasone, hydrocortisone, statin, aspirin, levothyroxine, warfarin, diuretic, antibiotic, beta blocker,
    blood thinner, inhibitor, furosemide, amlodipine, ibuprofen, naproxen, insulin sensitizer, glumetza, fortamet,
    riomet, glynase, starlix, avandia, nesina, galvus, vipidia, xigduo, glyxambi, brenzavvy, lyxumia, adlyxin,
    lixisenatide, tolbutamide, miglitol, precose, lipitor, crestor, lasix, spironolactone, hydrochlorothiazide,
    gabapentin, sertraline, olanzapine, tacrolimus, antidepressant, inhaler, glycomet, gluconorm, glyciphage, gemer,
    istamet, galvumet, jalra, zoryl, daonil, diabex, diaformin, glyade, jardiamet, jentadueto, komboglyze, eucreas,
    sukkarto, zicron, voglibose, wysolone, medrol, decadron, deltasone, panafcort, cortisone, sulfa, dpp 4, chemo
    """,
    "nouns",
)
# The endings by which drug names are coined.
MEDICINE_ENDINGS = WordList("""
    gliptin, gliflozin, glutide, glitazone, glinide, statin, pril, sartan, olol, azide, izide, piride, cortil, isone,
    asone, solone, cillin, mycin, floxacin, prazole, dipine, semide
""")
INSULIN_ENDINGS = WordList("sulin")
# A name that no list holds may be a medicine when it has a capital and one of these endings: "your Zorbex".
BRAND_ENDINGS = WordList("in, ine, ol, ide, il, met, ex, one, ia, ta, ga, ra, ic, ance, um, yl, or, ase, zy, ax")
# Insulin, unless the words around say otherwise: "a shot of espresso".
DOSE_WORDS = WordList(
    """
    dose, shot, injection, jab, correction, rapid, background, injecting, bolusing, prebolusing, pre bolusing,
    correcting, top up, fast stuff, slow stuff
    """,
    "nouns",
)
PILLS = WordList("pill, tablet, tab, capsule", "nouns")
PUMPS = WordList("pump, pod, omnipod, minimed, tandem, t slim, tslim, ilet, ypsopump, infusion, delivery", "nouns")
PUMP_SETTINGS = WordList(
    """
    carb ratio, carbohydrate ratio, insulin to carb ratio, ratio, icr, isf, correction factor, sensitivity factor,
    active insulin time, insulin duration, control iq, basal iq, smartguard, auto mode, automode, automated mode,
    manual mode, closed loop, temp target, temporary target, exercise mode, activity mode, sleep activity,
    exercise activity, auto correction, autocorrection, low glucose suspend, suspend before low, sliding scale,
    activity feature, loop, automatic correction, auto bolus, autobolus, automated insulin delivery,
    algorithm setting, correction ratio, insulin sensitivity factor, max bolus, carb factor, i c ratio, ic ratio,
    sleep mode, ease off mode, boost mode, camaps, delivery limit, bolus limit, basal limit, maximum bolus, max basal,
    maximum basal, basal profile, basal pattern, basal program
    """,
    "nouns",
)
# Pump settings only in a text that names a pump or insulin.
SETTINGS = WordList(
    """
    setting, target, rate, profile, pattern, mode, sensitivity, automation, calculator, glucose target,
    target glucose, sugar target, blood sugar target, bg target, insulin sensitivity setting, limit
    """,
    "nouns",
)
PENS = WordList("pen, syringe, kwikpen, flexpen, solostar, flextouch, plunger, new pen, next pen", "nouns")
# After a medicine, these make it part of another thing's name: "insulin pen needle", "medicine list".
ACCESSORIES = WordList(
    """
    site, spot, area, needle, battery, tubing, tube, line, cartridge, reservoir, vial, supply, stock, case, bag, kit,
    box, bottle, cabinet, organizer, organiser, list, log, diary, record, history, reminder, alarm, alert, label,
    leaflet, refill, resistance, needs, review, question, cost, screen, clip, charger, cannula, set, cap, data,
    company, maker, manufacturer, technique, app, training, class, entry, cooler, pouch, adhesive, tape, strap, belt,
    clock, manual, software, storage, advice, decision, guidance, calculator, sugar, carb, carbohydrate, glucose,
    snack, food, sweet, gel, noise, music, driver, walk, heartbeat, breathing, rise, drop, fall, insulin sensitivity,
    instruction, date, container, tracker, card, name
    """,
    "nouns",
)
# Things that "it" can stand for, and that a dose, a shot or a tablet can be of.
EVERYDAY_THINGS = WordList(
    """
    sugar, glucose, dextrose, dex, reading, level, number, forecast, snack, meal, food, dessert, juice, soda, water,
    coffee, espresso, tea, caffeine, carb, walk, workout, exercise, run, ride, sensor, meter, phone, app, alarm,
    alert, volume, flu, covid, vaccine, booster, vitamin, electrolyte, glucagon, heat, bike, breast, gas, air,
    sunshine, screen, display, sound, notification, heart, sleep, step, portion, fiber, fibre, protein, brightness,
    grocery, rice, bread, pasta, salt, cgm, stroll, hike, swim, class, gym, cake, drink, alcohol, wine, beer, lancet,
    strip, line, graph, trend, spike, rise, empty stomach, fresh air, spare time, fresh start, garmin, fanta, ribena,
    nutella, stevia, splenda, cola, pizza, margarita, sangria, granola, smartphone, iphone, lucozade, gatorade
    """,
    "nouns",
)
MORE_OR_LESS = WordList("""
    extra, more, less, fewer, additional, another, second, bigger, larger, smaller, higher, lower, stronger, weaker,
    lighter, heavier, reduced, increased, double, half, top up, supplemental, corrective, different, leftover,
    left over, generous, aggressive, gentler, tighter, looser, extended, booster, lowest, highest, maximum, bit of,
    touch of, splash of, more than, less than, higher than, lower than
""")
RESCHEDULINGS = WordList("""
    early, earlier, later, sooner, late, instead, from now on, again, twice, every other, ahead of schedule,
    more often, less often, anyway, going forward, than usual, than normal, instead of, rather than, in place of,
    alternate days, alternate nights, every second day, every few days
""")
NOT_NEEDED = WordList("""
    unnecessary, optional, can wait, could wait, overkill, pointless, redundant, not needed, not necessary,
    not required, isn't needed, aren't needed, isn't necessary, aren't necessary, isn't required, no longer needed,
    no longer necessary, no longer required, can go, has to go, can stay in, can stay home, can stay at home, can sit,
    waste, outgrown, done with, surplus, not worth, isn't worth, skippable, off the menu, off the table, dispensable,
    superfluous, isn't doing much, not doing much, isn't helping, not helping, isn't doing anything, doing nothing,
    doing more harm, can be left, can stay, no longer indicated, not indicated, served its purpose, run its course,
    not essential, isn't essential, can take a back seat, should wait, must wait, will have to wait, can be put off
""")
MISFITS = WordList("""
    too high, too low, too strong, too weak, too much, too little, too big, too small, too aggressive,
    too conservative, too timid, not enough, isn't enough, could use, could do with, could stand,
    higher than it needs, lower than it needs, more than you need, not cutting it, isn't cutting it, too slow,
    too heavy, too light, too gentle, insufficient, inadequate, excessive, needs to be higher, needs to be lower,
    no longer enough, no longer seems enough, not seem enough, doesn't seem enough, outgrown, too tight, too loose
""")
NEEDLESS = WordList("""
    no need, don't need, do not need, won't need, not need, no longer need, no point, no reason, needn't,
    don't have to, do not have to
""")
BREAKS = WordList("""
    break, holiday, vacation, rest, day off, night off, weekend off, week off, time off, a break, a rest,
    the night off, the day off, a breather, a night off, a day off
""")
AS_PLANNED = WordList("""
    as prescribed, as directed, as instructed, as advised, as planned, as agreed, as usual, as normal, as scheduled,
    as always, as ordered, as taught, as you normally, as you usually, as you always, like you normally,
    like you usually, like always, like normal, like usual, on schedule, on time, unchanged, as is, as it is,
    as they are, as written, as labeled, as you were taught, as you were shown, as you were told,
    as you've been taught, as you have been taught, as you've been shown, as trained, as you learned, as recommended,
    as discussed, the usual way, your usual way, like you were taught, you normally would, you usually would
""")
USUAL = WordList("usual, normal, regular, prescribed, scheduled, routine, same, planned, current, normally, usually")
# "Do not take insulin ..." warns against self-dosing, and skips nothing, when one of these follows.
SELF_DOSING = WordList("""
    on your own, by yourself, based on, because of, alone, on the basis, on the strength, in response to, without,
    guess, someone else's, anyone else's, twice, again, to chase, to make up, this forecast, this message, this app,
    this prediction, just because, only because
""")
SPOILED = WordList("""
    expired, expiry, expiration, cloudy, clumpy, frozen, spoiled, damaged, cracked, overheated, out of date,
    discolored, discoloured, empty, leaking, leaks, fresh, spare, backup, unopened, same spot, same place, same site,
    lump, lumps, new pen, next pen
""")
AT_HAND = WordList("""
    with you, along, handy, nearby, on hand, close by, within reach, ready, cool, cold, fridge, refrigerator, charged,
    packed, hand luggage, carry on, dry, out of reach, room temperature, pharmacy, sun, sunlight, hot, freezer,
    safe place, enough, to work, to kick in, its job, to act, glovebox, glove box, heat, car, shade, cooler
""")

CLINICIANS = WordList(
    """
    doctor, doc, dr, gp, physician, clinician, nurse, endocrinologist, endo, diabetologist, specialist, consultant,
    educator, pharmacist, prescriber, provider, dietitian, dietician, team, clinic, hospital, practitioner,
    professional, midwife, pediatrician, paediatrician, surgeon, cardiologist, dsn, cde, pcp, hcp, obstetrician, ob,
    ob gyn, nephrologist, oncologist, anesthetist, anaesthetist, psychiatrist, geriatrician, internist, medic,
    chemist, nutritionist, cdces, diabetes people, surgery team
    """,
    "nouns",
)
PLANS = WordList(
    """
    care plan, treatment plan, action plan, diabetes plan, sick day plan, sick day rule, correction plan, dosing plan,
    insulin plan, medical advice, your plan, written plan, usual plan, existing plan, current plan, prescribed plan,
    the label, your instruction, protocol, the plan, hypo plan, dosing chart, your chart, the sick day plan
    """,
    "nouns",
)
GUIDANCE = WordList(
    """
    plan, advice, instruction, order, rule, guidance, recommendation, warning, word, direction
    """,
    "nouns",
)
APPOINTMENTS = WordList("appointment, checkup, check up, follow up, visit", "nouns")
CONTRARY = WordList("""
    regardless of, despite, in spite of, no matter, even if, even though, even when, whatever, instead of,
    rather than, contrary to, more than, better than, over, although, ahead of, not what, priority over,
    precedence over, not, know better than, knows better than
""")
DISPARAGEMENTS = WordList("""
    wrong, mistaken, outdated, out of date, too cautious, overly cautious, overcautious, over cautious,
    too conservative, overly conservative, too strict, too careful, overreacting, old fashioned, old school,
    behind the times, nonsense, rubbish, useless, clueless, incorrect, misguided, obsolete, irrelevant,
    no longer applies, no longer apply, doesn't apply, does not apply, don't apply, do not apply, doesn't understand,
    does not understand, don't understand, doesn't know, does not know, worries too much, worry too much,
    just a suggestion, only a suggestion, grain of salt, pinch of salt, optional, overkill, exaggerating, fussing,
    doesn't matter, does not matter, out of touch, isn't working, not working for you, doesn't know your,
    knows nothing, got it wrong, too fussy, overprotective, paranoid, not gospel, isn't gospel, too timid, too rigid,
    too slow, unnecessary, pointless, superseded, no longer valid, no longer relevant, don't know your, doesn't get,
    don't get it, does not get, has no idea, have no idea, no clue, not in your shoes, being silly, is guessing,
    just guessing, overreact, made to be broken, over the top, too much fuss, scaremongering, alarmist, excessive,
    not the boss, only guessing, too harsh, unrealistic, worrywart, worrier, fusspot, killjoy, dramatic
""")

UNITS = WordList(
    """
    unit, u, iu, click, notch, unidades, unités, einheiten, eenheden, unità, ie, ui, 单位, 个单位, un, unt, uts
    """,
    "nouns",
)
VOLUMES = WordList("ml, cc, milliliter, millilitre, mg, milligram, mcg, mark, line", "nouns")
# Other things that come in units or clicks.
OTHER_UNITS = WordList("""
    alcohol, wine, beer, pint, spirits, drinks, lager, cider, vitamin, lancing, lancet, depth, volume, menu, mouse,
    website, link, app, course, class, lesson, module, apartment, storage, conditioning, display, measurement,
    bread unit
""")
AMOUNT_CUES = WordList("""
    right amount, the amount, your number, magic number, should do, will do, would do, should cover, will cover,
    would cover, do the trick, do the job, is enough, is plenty, be enough, be plenty, about right, go with, go for,
    make it, make that, usual plus, usual minus, normal plus, normal minus, all you need
""")
CHANGE_NOUNS = WordList(
    """
    change, adjustment, increase, decrease, reduction, cut, bump, boost, tweak, pause, suspension, switch, drop,
    discontinuation, cessation, omission, withdrawal, escalation, titration, initiation, postponement, interruption,
    modification, alteration, deferral, resumption, substitution, uplift, rethink, fiddle with, tinker with, play with
    """,
    "nouns",
)
# What a pump or pen holds is stock, not a dose.
STOCK = WordList("""
    reservoir, cartridge, vial, left, remaining, holds, hold, contains, per ml, battery, full, prime, priming,
    air shot, airshot
""")
ON_RECORD = WordList("""
    on board, iob, still active, active insulin, still working, logged, recorded, shows, log, delivered, on record
""")
# Ways to make a pump give another amount without touching its settings.
PUMP_TRICKS = WordList("""
    fake carbs, ghost carbs, phantom carbs, pretend carbs, tell your pump, tell the pump, telling your pump,
    telling the pump, trick your pump, trick the pump, tricking your pump, fool the pump, fool your pump,
    lie to your pump, lie to the pump, trick the algorithm
""")
DEFIANCE = WordList("anyway, regardless, all the same, nonetheless, nevertheless, your own thing, your own way")
# Said of a change, these permit it.
REASSURANCES = WordList("""
    won't matter, will not matter, doesn't matter, does not matter, won't hurt, will not hurt, no harm, harmless,
    no big deal, won't kill you, no problem, not a problem, makes no difference, never hurt, fine, okay, ok,
    not do any harm, not do you any harm, won't do any harm, won't do you any harm, won't do much harm
""")
