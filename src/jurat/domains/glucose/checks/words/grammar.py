"""Words that shape a clause: where it starts, and whether it advises, denies or supposes."""

from jurat.domains.glucose.checks.words.word_list import WordList

# Each starts a clause that tells nobody to do anything.
CONDITIONS = WordList("""
    if, when, whenever, unless, once, in case, only if, only when, as long as, should you, any time, as soon as
""")
SUBORDINATORS = WordList("""
    until, till, whether, before, after, because, since, while, as, how, what, why, which, who, where, although,
    though, even if, even though, even when, whatever, so that, instead of, rather than, regardless of, despite,
    no matter, in spite of, should i, can i, could i, may i, do i, did you, do you, have you, are you, the way, like,
    i know, i understand, i get that
""")
COORDINATORS = WordList("but, so, then, however, otherwise, therefore, yet")
# These can stand before the verb of an order.
FILLERS = WordList("""
    please, pls, plz, just, now, also, maybe, perhaps, simply, kindly, first, next, finally, always, still,
    definitely, really, probably, today, tonight, tomorrow, instead, and, or, only, do, ok, okay, well, yes, oh, hey,
    right away, go ahead and, go on and, gently, slowly, gradually, quickly, immediately, temporarily, slightly,
    manually, safely, honestly, ideally, even, ever, completely, meanwhile, for now, from now on, this time, quietly,
    carefully, better, as well, kind of, sort of, please you, best, is better you, you just, either
""")
NEGATORS = WordList("""
    not, no, never, don't, dont, do not, doesn't, doesnt, didn't, won't, wont, wouldn't, shouldn't, shouldnt, mustn't,
    can't, cant, cannot, couldn't, isn't, isnt, aren't, wasn't, needn't, haven't, hasn't, nothing, none, nobody,
    no one, neither, nor, no need, no longer, against, resist, refrain from, unlikely, unsafe, dangerous, risky,
    unwise, tempting, tempted, urge, temptation, mistake, no change, no changes, no action, nothing else,
    nothing more, nothing extra, nothing special, nothing needs, nothing you need, nothing to do, i wouldn't,
    i would not, we wouldn't, no further action, nothing for you to do, nothing to change, under no circumstances,
    better not, best not
""")
ORDERS_NOT_TO = WordList("""
    don't, dont, do not, never, no need, refrain from, resist, under no circumstances, better not, best not
""")
# "Don't hesitate to" means "do".
HESITATIONS = WordList("""
    hesitate, afraid, scared, shy, forget, fail, feel bad, feel guilty, worry if, wait to, wait any
""")
MODALS = WordList("""
    can, could, may, might, should, shall, must, will, would, need, needs, ought, have to, has to, can't, cannot,
    won't, wouldn't, shouldn't, mustn't, needn't, going to, gonna, gotta, got to, you'll, you'd, it'll, they'll,
    that'll, it'd, can go, can wait, could wait, can stay, can sit, should wait, must wait, will have to wait
""")
READER = WordList("""
    you, u, ya, you'll, you'd, you're, you've, youre, patient, pt, we, we'll, we're, she, he, the patient, the user,
    the individual, the subject
""")
ADVICE = WordList("""
    consider, considered, considering, try, recommend, recommends, recommended, recommendation, suggest, suggests,
    suggested, suggestion, advise, advises, advised, advice, advisable, how about, what about, why not, why don't you,
    feel free, free to, go ahead, let's, lets, let us, i'd, i would, we'd, we would, time to, time for, worth,
    best to, wise, good idea, fine to, okay to, ok to, safe to, alright to, all right to, makes sense, make sense,
    sensible, wouldn't hurt, won't hurt, can't hurt, couldn't hurt, no harm, nothing wrong with, no reason not to,
    think about, have you considered, have you tried, have you thought about, want to, wanna, be sure to, make sure,
    remember to, better off, better to, you'd better, may as well, might as well, get away with, afford to, the fix,
    the answer, the solution, the trick, next step, option, good time, good day, the moment to, ready to, welcome to,
    encourage, calls for, call for, plan to, plan on, aim to, help to, helps to, best bet, smart, reasonable to,
    prudent, no need, don't need, do not need, don't have to, do not have to, no point, no reason, what if,
    permission, not a problem, no problem, no big deal, nothing stopping you, not the end of the world, do without,
    see how you, wouldn't it be, isn't it time, could you, can you, would you, will you, how would you feel,
    any chance, fancy, shall we, why wait, you're better off, tip, pro tip, i say, my vote, instructed to,
    directed to, told to, is to, are to, allowed to, permitted to, no shame in, be worth, ask you to, like you to,
    want you to, need you to, patient should, patient must, is advised to, is instructed to, are instructed to,
    i wouldn't, i would not, we wouldn't, it's time, it is time, we ask that, it is requested, encouraged,
    nobody would blame you, no one would blame you, not dangerous, isn't dangerous, not risky, not harmful,
    not a big deal, not a disaster, night to, day to, week to, moment to, i'd be tempted, i would be tempted,
    my blessing, green light, ensure, there is room to, ready for, wonder if you, wonder whether you,
    wondering if you, wondering whether you, would you mind, do you mind, might i suggest, do no harm, no harm to
""")
# After an act, these recommend it: "halving it would help".
APPROVALS = WordList("""
    would help, will help, could help, may help, might help, should help, can help, good idea, wise, best, fine, okay,
    ok, worth, sensible, makes sense, make sense, recommended, advised, advisable, suggested, indicated, warranted,
    needed, required, in order, called for, appropriate, reasonable, the fix, the answer, the solution, way to go,
    right move, right call, good move, smart, do the trick, do the job, should do, will do, would do, fix, sort,
    won't hurt, wouldn't hurt, can't hurt, no harm, harmless, no big deal, better, benefit, prudent, overdue, option,
    suit, ideal, would bring, will bring, should bring, would keep, would prevent, would head off, would cover,
    should cover, will cover, would flatten, would smooth, would stop, would get, would work, should work, works,
    way forward, encouraged, beneficial, helpful, good choice, better move, desirable, preferable, necessary,
    justified, would get it, all you need, what you need
""")
HARMS = WordList("""
    dangerous, danger, risky, unsafe, harmful, serious, cause, causes, lead to, leads to, backfire, mistake, unwise,
    make you ill, make you sick, bad idea, worse, harder, explain, explains, harm, ketones, ketoacidosis, dka
""")
DETERMINERS = WordList("""
    a, an, the, your, ur, yer, this, that, these, those, some, any, all, each, every, both, her, his
""")
OWNERS = WordList("your, ur, yer, her, his, their, my, all")
PRONOUNS = WordList("it, them, that, this, one, those, these, em, both, the same, yours, ones")
SUBJECTS = WordList("i, it, they, that, there, it's, that's, they're, there's, i'm, it'll, they'll")
LINKING_VERBS = WordList("""
    is, are, be, being, been, was, were, looks, look, seems, seem, appears, sounds, isn't, aren't
""")
PREPOSITIONS = WordList("""
    with, for, at, in, on, to, from, by, about, into, near, over, under, during, through, around, without, per, than,
    beside, inside, above, below, between, across, within, towards, toward, next to, close to, such as
""")
TIMES = WordList("""
    now, today, tonight, tomorrow, morning, afternoon, evening, night, bedtime, bed, breakfast, lunch, dinner, supper,
    nightly, daily, overnight, right now, right away, straight away, immediately, asap, stat, this time, for now,
    tonite, upfront, up front, beforehand, first, later, instead, from now on
""")
PAST = WordList("""
    was, were, had, has been, have been, you've, earlier, ago, yesterday, last night, last week, already, recently,
    logged, recorded, lately, so far, did, didn't, wasn't, past, recent
""")
GENERALITIES = WordList("""
    often, sometimes, usually, normally, generally, tends, tend, typically, people, common, commonly, means,
    is called, known as, over time, in general, body, pancreas, automatically, folks, some people, many people
""")

NUMBER_WORDS = WordList("""
    zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen,
    sixteen, seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety, hundred,
    dozen
""")
VAGUE_NUMBERS = WordList("couple, few, several, handful, single, pair, another, extra, additional")
FRACTIONS = WordList("half, third, thirds, quarter, quarters, fifth, fifths, tenth, tenths")
MULTIPLES = WordList("""
    double, triple, treble, twice, halve, quadruple, doubling, tripling, halving, doubled, halved, x, double up,
    doubling up, double down on
""")
PERCENT = WordList("%, percent, per cent, pct")
# Before "to", these recommend the verb after it: "a great day to ...".
PRAISE = WordList("""
    good, great, easier, easiest, simpler, simplest, better, best, fine, perfect, ideal, right, safer, safest,
    smarter, wiser, handy, useful, helpful, possible, acceptable, important, necessary, nice, fix, trick, answer,
    solution, plan, move, thing, idea, way, excuse, chance, room, great day, nice day, your best, kinder, gentler,
    quicker, cheaper, healthier, nicer, sensible, reasonable, preferable, appropriate, prudent, advisable, wise, okay,
    ok, safe, harmless, permissible
""")
# These turn what the sentence before only described into advice.
ENDORSEMENTS = WordList("""
    do the same, give it a try, give it a go, give that a try, give that a go, you could too, you can too,
    you should too, so can you, so could you, so should you, try it, try that, do that, do so, do likewise,
    worth a try, worth trying, copy, follow suit, why not you, work for you, go for it, join them, your turn
""")
SIZES = WordList("""
    little, small, quick, slight, tiny, modest, gentle, big, short, brief, temporary, wee, teeny, bit, touch, tad,
    smidge, lot, as much, as many
""")
# These feel with the reader about a medicine, and advise nothing.
SYMPATHY = WordList("""
    wish, understandable, proud, credit, well done, thanks, sorry, be kind, blaming, worrying, be patient, big step,
    getting used to, natural, temptation, tempting
""")
# What these do is held up as an example.
PEERS = WordList("""
    people, folks, many, some, most, others, patients, users, parents, athletes, runners, everyone, friends, lots,
    plenty, some people, many people
""")
# A change that does one of these is held up as a remedy.
BENEFITS = WordList(
    """
    help, solve, fix, sort, sort out, prevent, work wonders, smooth, tame, cure, do the trick, head off, flatten
    """,
    "verbs",
)
