# Tools, and the parts of cars and bicycles. pen.py explains the steps.
screw: "move rotate(35 50 50) | put screw-upright"
screw-upright: |
  shape #AEB8C0 M42 18H58V80L50 98L42 80Z; repeat 7 translate(0 8) | line #66757F 3 M39.5 34L60.5 30
  shape #66757F M28 10H72L58 25H42Z; oval 50 10 22 7 #CCD6DD; line #31373D 2.6 M40 10H60M50 6V14
spring: "repeat 7 translate(0 12) | move rotate(-7 50 14) | ring 50 14 24 7 #66757F 4.5"
hose: "line #3F9A48 8 M8 86C90 96 96 30 52 30S14 70 50 70S80 14 80 14; box 74 3 13 15 2 #E5B32E"
car-battery: |
  repeat 2 translate(52 0) | box 20 17 8 10 1 #AEB8C0; box 16 24 16 6 1 #DD2E44; box 68 24 16 6 1 #2F6FB8
  box 9 36 82 48 3 #3A4450; box 6 29 88 12 2 #23272B; box 17 48 66 28 2 #F5C02E
  line #23272B 3 M23 62H35M29 56V68M65 62H77; shape #23272B M53 51L43 64H49L47 73L57 60H51Z
  repeat 4 translate(8 0) | box 35 26 6 4 1 #66757F
tyre: |
  disc 50 50 46 #23272B; repeat 30 rotate(12 50 50) | line #4A5560 1.6 M50 5L52 11; ring 50 50 34 34 #3A4450 1
  disc 50 50 29 #C3CDD4; repeat 5 rotate(72 50 50) | shape #31373D M50 38L39 27Q50 22 61 27Z; disc 50 50 8 #8899A6
  repeat 5 rotate(72 50 50) | disc 50 45 1.2 #23272B
bicycle-wheel: |
  repeat 24 rotate(15 50 50) | line #66757F .7 M53 50L50 10; ring 50 50 40 40 #AEB8C0 3; ring 50 50 44.5 44.5 #23272B 6
  disc 50 50 6 #4A5560; disc 50 50 2.4 #D5DCE1
bicycle-chain: |
  repeat 20 rotate(18 66 50) | shape #8899A6 M63 28L66 22L69 28Z; ring 66 50 20 20 #8899A6 6
  repeat 5 rotate(72 66 50) | line #8899A6 4 M66 50V31; disc 16 50 9 #8899A6
  line #31373D 5 M15 39L62 24A26 26 0 1 1 62 76L15 61A11 11 0 0 1 15 39Z
  repeat 8 translate(6.5 -2.07) | disc 15 39 1.3 #E1E8ED; repeat 8 translate(6.5 2.07) | disc 15 61 1.3 #E1E8ED
  repeat 12 rotate(15.5 65 50) | disc 66 24 1.3 #E1E8ED; line #23272B 5 M66 50L76 86M68 88H86
brake-disc: |
  disc 48 52 43 #8899A6; disc 48 52 41 #C9D2D8; repeat 14 rotate(25.7 48 52) | line #4A5560 2.4 M48 16v.1M51 22v.1
  disc 48 52 22 #66757F; disc 48 52 7 #23272B; repeat 5 rotate(72 48 52) | disc 48 38 2.6 #23272B
  shape #D2352F M56 5Q92 12 97 50L76 52Q72 32 53 27Z
brake-pads: "put brake-pad 46 30 1 -6; put brake-pad 54 69 1 4"
brake-pad: |
  box -44 -2 88 8 2 #2F4E78; shape #2F4E78 M-38 -7Q0 -25 38 -7L33 16Q0 9 -33 16Z
  shape #4A4A48 M-33 -4Q0 -20 33 -4L29 13Q0 6 -29 13Z; shape #7E7C76 M-33 -6Q0 -22 33 -6L29 9Q0 2 -29 9Z
  line #31373D 2 M0 -13V5; scatter dot/#C4A060 0 -3 27 6 40 .45
spark-plug: "move rotate(35 50 50) | put spark-plug-upright"
spark-plug-upright: |
  box 46.5 0 7 10 2 #8899A6; box 42 9 16 40 5 #F7F9FA*; repeat 4 translate(0 4.5) | line #AEB8C0 1.3 M42.5 15H57.5
  box 42 36 16 3 0 #2F6FB8; box 36 48 28 14 2 #8899A6; box 44 48 12 14 0 #C3CDD4; box 39 62 22 7 1 #AEB8C0
  box 42 69 16 20 0 #8899A6; repeat 6 translate(0 3.2) | line #4A5560 1.1 M41.5 72L58.5 71
  line #66757F 2.4 M50 89V92M56 89V97H49
oil-filter: |
  shape #2F5CB0 M22 26V80C22 96 78 96 78 80V26Z; shape #F7F9FA M22 50Q50 64 78 50V70Q50 84 22 70Z
  oval 50 26 28 14 #C3CDD4; ring 50 26 23 11 #23272B 3; oval 50 26 6.5 3.4 #23272B
  move translate(50 26) scale(1 .5) | repeat 8 rotate(45) | disc 14 0 2.4 #4A5560
  shape #D9922E M50 60Q58 72 50 73Q42 72 50 60Z
air-filter: "box 5 22 90 56 6 #E8701E; box 11 28 78 44 1 #F7EDCB; repeat 19 translate(4 0) | line #BFA968 1.4 M14 29V71"
oil-bottle: |
  box 24 6 18 10 2 #DD2E44; shape #3A4450 M25 15H41L48 22H70Q80 24 80 36V90Q80 96 74 96H26Q20 96 20 90V30Z
  box 62 30 10 22 4 #E1E8ED; box 26 56 48 33 3 #F5C02E; shape #5B3218 M50 60Q64 82 50 84Q36 82 50 60Z
headlight: |
  shape #C9352F M2 24Q60 10 98 44V82H2Z; shape #23272B M10 36Q58 26 90 50L86 68H16Z
  shape #C9D8E2 M13 38Q57 29 87 51L84 65H18Z; repeat 2 translate(26 2) | disc 32 50 11 #66757F
  repeat 2 translate(26 2) | disc 32 50 8 #FFFBD8; shape #F5A02E M74 50L85 53L83 63H74Z
wiper: |
  shape #31373D M14 20Q50 10 86 20L98 76Q50 84 2 76Z; shape #A9D8F2 M17 24Q50 15 83 24L93 72Q50 79 7 72Z
  repeat 2 translate(36 0) | line #14171A 2.4 M22 76L38 48; repeat 2 translate(36 0) | line #14171A 3.4 M27 63L46 30
  scatter dot/#FFFFFF 30 38 10 12 9 1.2
engine: |
  box 24 72 52 16 4 #4A5560; box 14 36 74 40 4 #9BA8B2; box 18 20 66 18 5 #C9352F; box 26 14 11 7 2 #23272B
  repeat 4 translate(11 0) | line #DDE5EA 6 M46 43Q50 54 45 66; repeat 3 translate(0 4) | line #7E1E1A 1.3 M42 25H78
  line #14171A 3 M12 46L8 72A11 11 0 0 0 30 72L26 46A7 7 0 0 0 12 46Z; disc 19 72 8 #C3CDD4; disc 19 46 5 #C3CDD4
steering-wheel: |
  ring 50 50 41 41 #31373D 10; line #4A5560 11 M12 47H88M50 50V88; oval 50 51 18 15 #31373D; disc 50 50 5.5 #C3CDD4
fuse: |
  repeat 2 translate(30 0) | box 29 56 12 34 2 #AEB8C0; box 22 16 56 46 4 #E0453A; box 18 12 64 11 3 #B92E26
  line #F7C9C4 3 M35 56V42Q42 28 50 42T65 42V56
jack: |
  line #C9352F 6 M50 28L16 54L50 80L84 54Z; line #AEB8C0 3.5 M8 54H94V70; box 38 20 24 9 2 #31373D
  box 28 79 44 7 2 #31373D; repeat 2 translate(68 0) | disc 16 54 4.5 #31373D
screwdriver: "move rotate(45 50 50) | put screwdriver-upright"
screwdriver-upright: |
  shape #9BA8B2 M47.3 50V2L50 -6L52.7 2V50Z; line #56636E .9 M50 -3V5; box 43 46 14 8 3 #23272B
  box 40.5 52 19 52 8 #D9382E; line #23272B 2.8 M46 64V94M54 64V94
tweezers: "move rotate(40 50 50) | shape #8899A6 M46 -2H54L62 56L58 102L55 56L50 20L45 56L42 102L38 56Z"
pry-tool: "move rotate(45 50 50) | put pry-tool-upright"
pry-tool-upright: |
  shape #2B7FDB M42 -2H58L55 20V84L50 104L45 84V20Z; shape #7CB8F2 M42 -2H58L57 6H43Z
  repeat 6 translate(0 5) | line #1C5AA0 1.3 M46.5 40H53.5
opening-pick: "shape #2B7FDB M50 90C30 72 8 36 16 22C26 6 74 6 84 22C92 36 70 72 50 90Z; ring 50 36 11 11 #7CB8F2 2.5"
suction-cup: |
  ring 50 28 15 17 #8899A6 4; oval 50 72 42 15 #8FC4E2; shape #B9DEF2 M10 70Q30 52 42 50H58Q70 52 90 70Q50 88 10 70Z
  box 41 40 18 18 5 #2F6FB8
pliers: |
  line #DD2E44 9 M48 42C30 56 28 76 32 94M52 42C70 56 72 76 68 94; shape #AEB8C0 M38 42Q34 20 45 3L49 28L60 48Z
  shape #8899A6 M62 42Q66 20 55 3L51 28L40 48Z; disc 50 38 4 #66757F
ratchet: "move rotate(50 50 50) | put ratchet-upright"
ratchet-upright: |
  box 45.5 16 9 50 2 #AEB8C0; box 42.5 60 15 44 6 #23272B; line #DD2E44 3 M50 68V96; box 56 4 9 11 0 #66757F
  box 63 0 22 19 2 #C3CDD4; line #66757F 1.2 M69 1V18M72 1V18; oval 85 9.5 3 8 #31373D; box 40 -3 19 26 8 #9BA8B2
  box 36.5 6 4 8 1 #31373D
hex-key: "line #3A4450 7 M14 88L70 14L90 29; line #8899A6 1.3 M14 87L70 13L89 28; line #3A4450 5 M40 88L72 46L86 56"
drill: |
  box 2 26 20 3.5 1 #8899A6; box 18 20 16 15 3 #23272B; shape #31373D M56 38H76L82 80H62Z; box 32 13 56 29 10 #F5B81E
  box 51 43 8 10 2 #DD2E44; box 48 77 42 15 3 #23272B; box 52 73 34 7 2 #F5B81E
  repeat 3 translate(5 0) | line #23272B 1.8 M70 21V33
soldering-iron: |
  line #31373D 2.4 M86 16Q99 8 95 40T80 80; line #C4803A 2.4 M8 88L20 76; line #AEB8C0 6 M20 76L46 52
  line #2F6FB8 12 M50 48L82 19; line #23272B 5 M41 46L53 59; line #AEB8C0 1.4 M8 80q-5 -8 1 -14t0 -14
multimeter: |
  box 20 4 48 82 7 #F5B81E; box 24 8 40 74 4 #31373D; box 28 13 32 16 1 #C4D6B4
  line #23272B 1.5 M38 17v9M43 17h6v4.500h-6V26h6; disc 44 51 13 #66757F; line #FFFFFF 3 M44 51L51 42
  line #DD2E44 2.2 M53 75C56 104 82 100 82 56; line #14171A 2.2 M35 75C34 104 8 100 9 56; line #DD2E44 5 M82 58V36
  line #14171A 5 M9 58V36; line #8899A6 1.5 M82 33V22M9 33V22
utility-knife: "move rotate(-35 50 50) | put utility-knife-level"
utility-knife-level: |
  shape #C3CDD4 M-2 57L14 43H30V57Z; box 24 39 76 22 8 #F5B81E; box 30 47 56 6 2 #31373D; box 48 43 13 14 2 #66757F
putty-knife: |
  move rotate(35 50 50) | shape #AEB8C0 M28 6H72L56 56H44Z; move rotate(35 50 50) | box 42 54 16 44 7 #C9352F
tape-measure: |
  box 50 68 46 10 0 #F8D23A; repeat 9 translate(4.5 0) | line #23272B .9 M56 68.500v4; box 94 67 3 15 0 #66757F
  box 4 22 58 58 20 #F5A81E; disc 33 51 18 #31373D; disc 33 51 5 #C3CDD4
tape: "box 46 72 50 14 0 #8899A6; ring 50 50 26 26 #66757F 20; ring 44 50 26 26 #9BA8B2 20; ring 44 50 17 17 #D8B98A 3"
glue: |
  shape #F07F1A M48 2H52L57 24H43Z; box 39 22 22 10 2 #F07F1A; box 28 31 44 65 10 #F7F9FA*; box 28 50 44 30 0 #2F6FB8
  shape #FFFFFF M50 54Q62 74 50 76Q38 74 50 54Z
shovel: |
  line #B9773F 5 M50 18V62; line #31373D 3.5 M40 4H60Q60 18 50 19Q40 18 40 4Z
  shape #8899A6 M33 60H67V80Q64 92 50 98Q36 92 33 80Z; line #66757F 4 M50 56V74
