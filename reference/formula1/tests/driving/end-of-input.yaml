visible: true
hint:
  en: >-
    The end of the input counts as q.
  it: >-
    La fine dell'input vale come q.
