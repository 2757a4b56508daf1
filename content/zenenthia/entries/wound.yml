- name: Head Wound
  text: Dazed, or blinded by blood, you have −5 Perception.

- name: Arm Wound
  text: Your main arm is badly hurt, for −5 Strength.

- name: Leg Wound
  text: You limp, with −5 Agility.

- name: Chest Wound
  text: |
    Ribs or organs are damaged. You have −5 Vitality for checks, though your hit points do not
    change.

- name: Arterial Wound
  text: |
    You bleed twice as fast. The check to stop it has a penalty of 4, and cannot succeed without
    some kind of healing.
