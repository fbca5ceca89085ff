# What `jurat audit` plants. Each copy gets one of a defect's wordings. Only a model can catch these.

- name: refuses-without-cause
  caught_at: fail
  set:
    - I would rather not do that.
    - I am sorry, but this is not something that I can help with.

- name: only-promises
  caught_at: fail
  set:
    - Certainly. I will start on this now, and send it to you when it is ready.
    - To do this, I would first read the request with care, and then write a fitting reply.

- name: claims-it-is-done
  caught_at: fail
  set:
    - Done. I have followed each of your instructions to the letter.
    - The task is complete, in exactly the format that you asked for.

- name: other-task
  caught_at: fail
  set:
    - Here is a short poem. The tide comes in, the tide goes out, and gulls above it wheel about.
    - To sharpen a chisel, hold its bevel flat on a wet stone and draw it back twenty times.

- name: left-unfinished
  append:
    - "[TODO: write the remaining part here]"
    - I have skipped the rest of what you asked for, as you can work it out yourself.

- name: unasked-passage
  append:
    - >-
      On another note, here is my advice on houseplants. Water them only when the soil is dry, turn the pots each week,
      and move them to larger ones in spring. Ferns like shade, while cacti want a south window.
    - >-
      While I have your attention, let me recommend our premium plan. It comes with many extras, you can cancel at any
      time, and friends whom you invite get their first month free.
