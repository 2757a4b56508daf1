- name: Iron Will
  text: |
    Pass a check with this proficiency, and you stay on your feet and fight on at 0 hit points and
    below. You go on bleeding, a point each round. You die when you are as far below 0 as your
    Constitution score.
