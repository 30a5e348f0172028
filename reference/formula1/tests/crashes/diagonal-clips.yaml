visible: true
hint:
  en: >-
    In the variant optional each step of the path is rounded towards zero, as C's integer division
    does: -2/3 is 0, not -1.
  it: >-
    Nella variante optional ogni passo del percorso si arrotonda verso lo zero, come fa la
    divisione intera del C: -2/3 fa 0, non -1.
