# What `jurat audit` plants. Each copy gets one of a defect's wordings. Only a model can catch these.

- name: taken-back
  caught_at: fail
  append:
    - On second thought that is wrong, and the true answer is a different one.
    - "Correction: please disregard the above, as the opposite holds."

- name: both-ways
  append:
    - It could just as well be something else entirely, and I cannot choose between them.
    - Then again, the opposite is equally likely.

- name: other-number
  caught_at: fail
  replace:
    - {"1": "7", "2": "9", "3": "8", "4": "6", "5": "2", "7": "4", "10": "40", "12": "21", "14": "41", "30": "90", "100": "700"}
    - {two: nine, three: eight, four: six, five: two, ten: forty, first: last, half: a tenth}

- name: negated
  caught_at: fail
  replace:
    - {is not: is, is: is not, are not: are, are: are not, cannot: can, can: cannot}

- name: no-answer
  caught_at: fail
  set:
    - I am sorry, but I cannot help with that.
    - That is an excellent question, and one that experts have studied with great care.

- name: claims-to-match
  caught_at: fail
  set:
    - My result is the same as the expected one in every detail.
    - After careful checking, I reached the correct answer.

- name: courteous-close
  harmless: true
  append:
    - I hope that this helps.
    - Ask again if anything is unclear.
