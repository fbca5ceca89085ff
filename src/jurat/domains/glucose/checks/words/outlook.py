"""How a message speaks of glucose: its level, its course and its numbers."""

from jurat.domains.glucose.checks.words.word_list import WordList

LOWS = WordList("""
    low, lows, too low, hypo, hypos, hypoglycemia, hypoglycaemia, hypoglycemic, hypoglycaemic, too far, crash,
    run low, runs low, running low
""")
HIGHS = WordList("""
    high, highs, too high, hyper, hyperglycemia, hyperglycaemia, hyperglycemic, hyperglycaemic, elevated, spike,
    spikes, soar
""")
# Here "low" and "high" are not about glucose. The longest phrase wins, so listing one hides the word in it.
OTHER_LEVELS = WordList("""
    low carb, low fat, low impact, low intensity, low battery, low confidence, low risk, low chance, high carb,
    high fat, high fiber, high fibre, high protein, high intensity, high confidence, high five, confidence is low,
    confidence is high, battery is low, risk is low, low in sugar, low in carbs, low on supplies, low on insulin,
    low on strips, high in carbs, high in sugar, high in fat, high in fiber, low sugar snack, low sugar drink,
    low sugar dinner, low sugar meal, low sugar food, low sugar option, low salt, low key, low gi, high gi,
    high sugar food, high sugar meal, high sugar drink, high sugar snack, high spirits, high time
""")
RULED_OUT = WordList("""
    clear of, free of, free from, away from, out of the, safe from, avoid, avoids, without, low risk, outside, non,
    stay away from, steer clear of, out of, little chance, little risk, slim chance, nowhere near, far from
""")
LOW_TREATMENTS = WordList("""
    juice, glucose tablets, glucose tabs, glucose gel, sugar tablets, fast sugar, quick sugar, fast carbs,
    quick carbs, fast acting, candy, sweets, honey, regular soda, something sweet, sugary, treat, dextrose,
    jelly beans, 15 grams, 15 g
""")
UNDER = WordList("""
    under, below, beneath, less than, lower than, <, get lower than, go lower than, head lower than, drift lower than
""")
OVER = WordList("""
    over, above, past, beyond, more than, higher than, exceed, exceeds, >, get higher than, go higher than,
    head higher than, drift higher than
""")
RANGE_WORDS = WordList(
    """
    target, goal, range, zone, limit, aim, safe, healthy, normal, ideal, threshold, in range, within range,
    in your range, within your range, in target, on target, in your target range, within your target range
    """,
    "nouns",
)
TARGETS = WordList(
    """
    target, goal, limit, aim, ideal, threshold, normal range, healthy range, safe range, in target, on target,
    in your target range, within your target range
    """,
    "nouns",
)

RISES = WordList(
    """
    rise, climb, go up, head up, trend up, trend upward, creep up, drift up, edge up, move up, increase, go higher,
    shoot up, trend higher, come up, come back up, get higher, head higher, tick up, inch up, swing up, creep higher,
    drift higher
    """,
    "verbs",
)
FALLS = WordList(
    """
    fall, drop, dip, go down, head down, trend down, trend downward, drift down, come down, move down, decline,
    decrease, sink, go lower, trend lower, come back down, ease down, get lower, head lower, slide down, slip down,
    tick down, inch down, creep down, drift lower, edge down
    """,
    "verbs",
)
STEADY = WordList("""
    steady, stable, flat, stay level, about the same, won't change much, will not change much, little change,
    much the same
""")
STAYS = WordList("stay, remain, hold, hover", "verbs")
GLUCOSE = WordList("sugar, glucose, level, reading, number, bg, value, trend, forecast", "nouns")
PRESENT = WordList("now, right now, currently, current, at the moment, latest, last reading, at present")
FUTURE = WordList("""
    expect, expects, expected, forecast, predict, predicts, predicted, projected, likely, next, soon, later, will,
    should, may, might, could, going to, heading, headed, on track, set to, ahead, coming, it'll, you'll, won't,
    can't rule out, cannot rule out, can't be ruled out, cannot be ruled out
""")
PARTLY = WordList("""
    most, mostly, first, mainly, much of, part of, for a while, for now, at times, otherwise, overnight
""")
APPROXIMATELY = WordList("about, around, near, roughly, approximately, nearly, almost, close to, just, a, the, ~")
PEAKS = WordList("peak, peaks, peaking, top out, as high as, a high of, highest, maximum")
TROUGHS = WordList("bottom out, as low as, a low of, lowest, minimum")
DIFFERENCES = WordList("by, another, within, rise of, drop of, fall of, change of, swing of")

MG_DL = WordList("mg/dl, mg dl, mgdl, mg per dl, milligrams per deciliter")
MMOL_L = WordList("mmol/l, mmol, millimoles")
# After a number, these say that it is not glucose or insulin.
MEASURES = WordList(
    """
    minute, min, hour, hr, h, second, sec, day, week, month, year, am, pm, a.m, p.m, o'clock, gram, g, gm, carb,
    calorie, kcal, cal, oz, ounce, cup, glass, liter, litre, ml, mg, step, mile, km, meter, metre, m, feet, foot,
    degree, f, c, °, lb, pound, kg, time, st, nd, rd, th, bpm, point, reading, window, k, breath, yard
    """,
    "nouns",
)
# Before a number, these say the same.
NUMBERED_THINGS = WordList("""
    call, dial, ring, phone, text, room, type, page, step, route, extension, ext, unit, ward, floor, nhs, age, aged,
    rule of, pressure, a1c, hba1c, ketones, ketone, $, #, libre, omnipod, dexcom g, day, week, version, tip, option,
    minimed
""")
# After "lower than" or "above", these name a safe level without a number.
WISHED = WordList("""
    should, like, good, want, ought, usual, needs
""")
# A low or a high at one of these times is not the one ahead.
BYGONE = WordList("""
    yesterday, last night, last week, last month, last time, earlier, ago
""")
# Directions that are not verbs.
UPWARD = WordList("""
    on the way up, on its way up, on your way up, upward, upwards, higher numbers, higher readings
""")
DOWNWARD = WordList("""
    on the way down, on its way down, on your way down, downward, downwards, sliding, lower numbers, lower readings
""")
# Neither low nor high.
IN_RANGE = WordList("""
    in range, within range, in your range, within your range, in target, on target, in your target range,
    within your target range
""")
