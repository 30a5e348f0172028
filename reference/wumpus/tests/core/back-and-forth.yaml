visible: true
hint:
  en: >-
    A cell gives its tokens once: after a visit it holds 0.
  it: >-
    Una casella dà i suoi gettoni una volta sola: dopo la visita ne ha 0.
