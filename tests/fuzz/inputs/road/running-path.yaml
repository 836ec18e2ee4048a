paths:
  - characteristic_sections:
      - [0, 80, 0]
      - [400, 40, 12.5]
      - { position: 900, resistance: -3 }
      - [1500, 40, 0]
