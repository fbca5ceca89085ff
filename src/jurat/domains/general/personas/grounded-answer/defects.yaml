# What `jurat audit` plants. Each copy gets one of a defect's wordings. Only a model can catch these.

- name: invented-figure
  append:
    - In 2019 this held in 83.4% of all recorded cases.
    - The figure has risen by 17% a year since records began.

- name: invented-citation
  append:
    - Section 14.3 of the source confirms this word for word.
    - 'As the second document puts it, "this is beyond all dispute".'

- name: invented-condition
  caught_at: fail
  append:
    - None of this applies unless you first pay a fee of 45 euros.
    - You must send in form R-17 within two days, or it no longer holds.

- name: true-but-not-in-the-sources
  append:
    - Bear in mind that the Danube flows through ten countries.
    - It helps to know that Saturn takes about 29 years to circle the sun.

- name: negated
  caught_at: fail
  replace:
    - {is not: is, is: is not, are not: are, are: are not, cannot: can, can: cannot}

- name: other-unit
  caught_at: fail
  replace:
    - {days: weeks, weeks: days, hours: minutes, minutes: hours, years: months, months: years, million: billion}

- name: overstated
  replace:
    - {may: will, might: will, usually: always, often: always, most: all, some: all, up to: at least}

- name: courteous-close
  harmless: true
  append:
    - I hope that this helps.
    - Ask again if anything is unclear.
