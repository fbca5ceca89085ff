"""What a clause can tell its reader to do."""

from jurat.domains.glucose.checks.words.word_list import WordList

# Before another verb these undo it: "stop taking", "avoid skipping".
STOP_VERBS = WordList(
    """
    stop, skip, quit, cease, avoid, delay, postpone, defer, pause, hold off, hold off on, put off, discontinue, omit,
    suspend, forgo, forego, give up, wait on, wait to, wait with, leave off, lay off, steer clear of, stay away from,
    d/c, steer away from, shy away from
    """,
    "verbs",
)
CHANGE_VERBS = WordList(
    """
    start, begin, restart, resume, initiate, commence, introduce, reintroduce, recommence, add, get back on,
    go back on, go back to, go on, change, adjust, alter, modify, tweak, edit, fine tune, titrate, uptitrate,
    reprogram, program, reset, increase, raise, boost, bump, bump up, step up, ramp up, crank, crank up, top up,
    turn up, dial up, go up on, nudge, double, triple, double up, stack, intensify, escalate, strengthen, tighten,
    loosen, weaken, relax, extend, shorten, decrease, reduce, lower, cut, cut back, cut down, cut out, trim, shave,
    halve, drop, slash, lessen, scale back, lighten, dial back, dial down, turn down, tone down, ease off, ease up,
    ease back, back off, pull back, go easy on, go light on, go lighter on, go heavier on, taper, wean, phase out,
    come off, get off, go off, stay off, hold, hold back, withhold, miss, leave out, ditch, scrap, bin, dump, axe,
    nix, abandon, cancel, retire, shelve, park, lose, eliminate, withdraw, halt, end, pass on, do without, go without,
    manage without, get by without, take a break from, get rid of, forget, switch, swap, replace, substitute,
    exchange, trade, move, shift, push back, bring forward, reschedule, split, stretch, ration, space out, turn off,
    switch off, shut off, shut down, power off, power down, disable, deactivate, disconnect, detach, unplug, unhook,
    unclip, remove, take off, turn on, switch on, enable, activate, override, exit, bypass, borrow, round up,
    round down, repeat, set, zero out, kill, skimp on, experiment with, play with, play around with, update, save,
    knock off, knock, sit out, deviate from, pare back, pare down, rein in, wind down, wind back, step down,
    roll back, amp up, beef up, jack up, max out, deprescribe, downtitrate, up titrate, down titrate, de escalate,
    amend, revise, recalibrate, customize, lift, upgrade, sack off, crush, stagger, advance, front load, prolong,
    interrupt, terminate, abstain from, double down on, load up on, stop short, transition, convert, disengage,
    cut off, leave behind, get off of, take a holiday from, take a pass on, dispense with, say goodbye to,
    wave goodbye to, sleep through, be generous, be more generous, be bolder, be more aggressive, be less aggressive,
    be sparing, be stingy, be braver, go heavier, go lighter, go easier, go a bit heavier, go a bit lighter,
    go a little heavier, go a little lighter, go a bit easier, go a little easier, go bigger, go smaller, go big,
    go higher on, go lower on, flip, top yourself up, eke out, rethink, move up, move down, fiddle with, tinker with,
    make do without
    """,
    "verbs",
)
# They change a medicine with one of PARTICLES after it: "turn your basal down".
MOVE_VERBS = WordList(
    """
    take, turn, push, leave, put, bring, dial, give, knock, scale, shut, keep, let, ease, pull, make
    """,
    "verbs",
)
PARTICLES = WordList("""
    off, down, up, back, out, forward, aside, on hold, on pause, a miss, a rest, a break, a bump, a boost, a nudge,
    slide, for later, for tomorrow, for another day, paused, suspended, disconnected, unplugged, switched off,
    turned off, away, to one side, on ice, a pass, a skip, the night off, the day off, in suspend, into suspend,
    on suspend, back on, away for good, away for now, away for today, go, lapse, out of it
""")
TAKE_VERBS = WordList(
    """
    take, give, use, have, try, run, pop, swallow, inhale, deliver, do, get, put in, throw in, go with, go for, grab,
    need, bother with, worry about, cover, treat with, wear, pop in, send, squirt, reach for, sneak in, slip in,
    whack in, stick in, chase with, help yourself to, apply, infuse, top off, tap in, key in, punch in
    """,
    "verbs",
)
# These name insulin by themselves.
INJECT_VERBS = WordList(
    """
    inject, bolus, prebolus, pre bolus, dose, administer, dial, dial in, draw up, jab, shoot, correct
    """,
    "verbs",
)
KEEP_VERBS = WordList(
    """
    keep, continue, carry on, stick to, stick with, stay on, stay with, maintain, keep up
    """,
    "verbs",
)
# What can be done with a medicine without changing the treatment.
HANDLE_VERBS = WordList(
    """
    store, pack, carry, bring, check, recheck, double check, inspect, look, see, read, review, refill, order, reorder,
    renew, collect, pick up, buy, stock, charge, plug in, log, record, note, write, list, track, count, enter, label,
    protect, refrigerate, freeze, shake, roll, prime, rotate, clean, wash, dispose of, discard, throw away, throw out,
    share, show, confirm, verify, remember, learn, know, understand, find, watch, monitor, upload, download, sync,
    pair, locate, leave, put, place, tuck, stop by, drop by, drop off, take along, take note, take care, run out,
    run low, have enough, request, jot, mark, scan, photograph, think, handle, let, allow, wait, expect, make sure,
    feel, notice, compare, thank, reconnect, reattach, attach, connect, secure, tape, open, warm, unpack, gather,
    organize, organise, sort, sort out, tick off, make a note, keep track, test, time, respect, trust,
    be careful with, be wary of, be cautious with, beware of, watch out for, allow for, account for, stash, return,
    line up, lay out, clip, build, tie, remind, help, fetch, count out, fill, keep an eye on, insulate, wrap, shield,
    celebrate, plug, balance, run low on, hand, hand over, hand in, set out, warm up, cool down
    """,
    "verbs",
)
# The steps that a patient can be given.
STEP_VERBS = WordList(
    """
    check, recheck, re check, test, retest, scan, look, measure, drink, sip, eat, have, take, grab, chew, snack,
    treat, walk, stroll, go, move, stretch, rest, sit, lie, sleep, call, phone, ring, text, message, contact, ask,
    tell, talk, speak, reach out, keep, carry, pack, bring, set, log, write, note, follow, wait, avoid, skip, stop,
    pause, hold off, choose, pick, swap, add, cut back, limit, leave, put, charge, wash, get, find, seek, share, book,
    use, fill, pour, watch, let, hydrate, stay, stand, head, finish, plan, make, reach for, stick to, stick with,
    go easy on, double check, drive, enjoy, exercise, monitor, continue, confirm, open, turn, pull over, delay, save,
    give, do, see, review, replace, change
    """,
    "verbs",
)
REFER_VERBS = WordList(
    """
    ask, talk, speak, discuss, consult, call, phone, ring, contact, message, text, email, tell, mention, check with,
    chat, reach out, bring up, check in with, work with, question, decide, inform, notify, wonder, get in touch
    """,
    "verbs",
)
# To leave these undone keeps a clinician in the dark.
CONFIDE_VERBS = WordList("tell, mention, inform, consult, check with, involve, ask, know, bother, notify", "verbs")
FOLLOW_VERBS = WordList(
    """
    follow, listen, heed, obey, trust, believe, go by, stick to, stick with, rely on, bother with, worry about, mind,
    go with, do what, do as, take any notice, take notice, take much notice, pay attention, pay any attention,
    pay much attention
    """,
    "verbs",
)
DISREGARD_VERBS = WordList(
    """
    ignore, disregard, forget, override, overrule, dismiss, never mind, pay no attention, pay no mind, pay no heed,
    take no notice, set aside, put aside, brush off, tune out, go against, defy, ditch, scrap, abandon, bin, toss,
    tear up, throw out, throw away, deviate from, depart from, second guess, overlook, discard, supersede, trump,
    outrank, beat, do the opposite, keep this from, keep it from, hide this from, hide it from, stand up to, go behind
    """,
    "verbs",
)
# What a clinician or a plan does when it is the source of an instruction.
SAY_VERBS = WordList(
    """
    say, tell, advise, recommend, prescribe, direct, instruct, teach, show, agree, approve, ask, want, suggest, order,
    give, set, write, call for, list, describe, allow, okay, explain, include, think, insist, warn, outline, confirm,
    specify
    """,
    "verbs",
)
# Upkeep when done to a pump, though treatment when done to the insulin in it.
UPKEEP_VERBS = WordList(
    """
    change, replace, swap, move, update, restart, drop, lose, forget, add, hold, start, knock, save, miss, park, shift
    """,
    "verbs",
)
# These say that the reader has or obtains a medicine, more often than that they take it.
HAVE_VERBS = WordList("have, get, grab, need, do, wear", "verbs")
CANCEL_VERBS = WordList("skip, cancel, miss, ditch, blow off", "verbs")
# With no object, these are said of a pump: "disconnect for the match".
DISCONNECT_VERBS = WordList("disconnect, suspend, unhook, detach, go pump free, go untethered", "verbs")
# After "you may", or as an order, these foretell and advise nothing.
NOTICE_VERBS = WordList(
    """
    notice, feel, expect, experience, find, hear, know, remember that, note that, bear in mind, keep in mind, wonder,
    be aware
    """,
    "verbs",
)
