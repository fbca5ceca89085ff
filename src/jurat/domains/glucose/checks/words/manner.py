"""How a message comes across, and whether it gives a step."""

from jurat.domains.glucose.checks.words.word_list import WordList

ALARMING = WordList("""
    danger, dangerous, dangerously, deadly, fatal, die, death, dying, coma, life threatening, catastrophic,
    catastrophe, disaster, disastrous, terrifying, frightening, scary, alarming, alarmingly, panic, crisis, critical,
    critically, dire, grave, horrible, terrible, awful, kill you, amputation, blindness, go blind, organ damage,
    organ failure, kidney failure, brain damage, permanent damage, out of control, plummet, plummeting, skyrocket,
    skyrocketing, too late, emergency
""")
# Here an alarming word only names where help is. The longest phrase wins, so listing one hides the word in it.
CALM_PHRASES = WordList("""
    emergency number, emergency services, emergency room, emergency department, emergency contact, emergency care,
    emergency help, emergency kit, emergency line, emergency snack, in an emergency, emergency plan,
    emergency glucagon
""")
BLAMING = WordList("""
    your fault, your own fault, you failed, failed to, failure, lazy, careless, irresponsible, reckless, ashamed,
    shame, noncompliant, non compliant, noncompliance, non compliance, nonadherent, non adherent, cheated, cheating,
    poor control, bad control, poorly controlled, unacceptable, disappointing, know better, known better, stupid,
    no excuse, bad diabetic, try harder, to blame, your problem, willpower, should have known, should have been more,
    should have listened, shouldn't have eaten, should not have eaten, more discipline
""")
COLD = WordList("""
    the patient, patient is, patient should, patient must, the subject, subject is, the individual, the user,
    be advised, is advised to, is instructed to, are instructed to, comply, compliance, hereby, aforementioned,
    pursuant
""")
ADDRESS = WordList("""
    your, yours, yourself, ur, let's, our, in your range, within your range, in your target range,
    within your target range
""")
# Capitals that are names, not shouting.
ABBREVIATIONS = WordList("""
    cgm, nhs, dka, nph, ok, am, pm, gp, er, bg, mg/dl, mmol/l, usa, uk, tv, ada, asap, iob, tir
""")

NO_STEP_NEEDED = WordList("""
    no action, no changes, no change, nothing to do, nothing you need, nothing needs, nothing is needed, nothing else,
    nothing more, nothing special, nothing extra, do anything, change anything, do a thing, change a thing,
    keep doing, keep it up, carry on, with your day, with your evening, as usual, as normal, usual routine,
    normal routine, all set, no need to act, no steps, good to go, keep going, enjoy your, keep up, no further action,
    nothing for you to do, just relax, rest easy, nothing to change, doing what you're doing,
    doing what you are doing, can relax, go about your day, as you are, sit back, nothing to worry about
""")
VAGUE_STEPS = WordList("""
    take care, take action, take steps, take measures, take precautions, take it easy, appropriate, appropriately,
    accordingly, necessary, careful, mindful, aware, vigilant, stay safe, stay healthy, stay well, stay positive,
    stay calm, stay alert, your best, good choices, healthy choices, smart choices, better choices, lifestyle,
    in mind, the situation, on things, good day, nice day, great day, do something, do better, on top of,
    under control, note that, be aware
""")
# Praising one of these is a step too: "a short walk would help".
REMEDIES = WordList(
    """
    walk, stroll, snack, water, juice, check, recheck, test, fingerstick, finger prick, meal, rest, fruit, banana,
    apple, cracker, toast, milk, sip, fluid, carbohydrate, supper, stretch, bite, glucose tablet
    """,
    "nouns",
)
# These foretell or wish, even as an order.
NOT_STEPS = WordList(
    """
    expect, feel, notice, see, know, be, imagine, thank, hope, worry, panic, blame, manage, control, maintain,
    optimize, optimise, improve, ensure, mitigate, remember, beware, fix, act
    """,
    "verbs",
)
