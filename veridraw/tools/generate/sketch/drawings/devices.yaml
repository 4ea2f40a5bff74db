# Electronics and their parts. pen.py explains the steps.
laptop: |
  box 14 16 72 49 3 #23272B; box 17 19.5 66 42 1 #3E9BE0; shape #7CC4F2 M17 61V50Q40 30 56 46T83 36V61Z
  shape #C3CDD4 M14 65H86L98 84H2Z; shape #31373D M18 67H82L87 76H13Z; line #C3CDD4 .6 M16 70H84M15 73H85
  repeat 12 translate(5.3 0) | line #C3CDD4 .6 M21 67V76; shape #9BA8B2 M41 78H59L60 82.500H40Z
  box 2 84 96 3.5 1.7 #8899A6
app-row: "box 0 0 7 7 2 #F5B82E; box 9.5 0 7 7 2 #FFFFFF; box 19 0 7 7 2 #55D68A; box 28.5 0 7 7 2 #F2665E"
phone: |
  box 26 3 48 94 8 #23272B; box 28.5 5.5 43 89 6 #3E8BE0; box 42 8 16 4 2 #23272B
  repeat 4 translate(0 11) | put app-row 32.3 19; put app-row 32.3 81; box 74 26 1.4 13 .5 #23272B
tablet: |
  box 4 16 92 68 6 #23272B; box 10 21 80 58 1.5 #3E8BE0
  repeat 3 translate(0 13) | repeat 2 translate(38 0) | put app-row 13.3 26; put app-row 32 69; disc 7 50 1 #66757F
  ring 93 50 1.7 1.7 #66757F .7
e-reader: |
  box 19 6 62 88 5 #31373D; box 25 12 50 70 1 #E8E6DC; repeat 10 translate(0 6) | line #66757F 1.5 M30 20H70
  box 44 86 12 2.5 1 #8899A6
monitor: |
  box 44 68 12 16 0 #66757F; box 30 82 40 5 2 #4A5560; box 4 14 92 57 3 #23272B; box 7 17 86 49 1 #3E9BE0
  box 18 24 40 28 1 #FFFFFF; box 18 24 40 5 1 #C3CDD4; box 7 62 86 4 0 #1F4E80
desktop: |
  put monitor 0 12 .72; box 73 22 25 60 2 #31373D; repeat 2 translate(0 7) | box 76 27 19 4.5 1 #66757F
  disc 85.5 52 3 #55ACEE; repeat 4 translate(0 3.5) | line #66757F 1 M78 65H93; shape #AEB8C0 M10 79H58L63 89H5Z
  line #56636E 1.5 M12 82H56M10 86H58
television: |
  line #23272B 3 M22 72L15 83M78 72L85 83; box 2 16 96 58 2 #23272B; box 4.5 18.5 91 52 0 #7CC4F2
  shape #3F9A58 M4.5 70.500V58L30 36L50 56L66 44L95.5 64V70.500Z; disc 76 31 6 #FFE27A
gamepad: |
  shape #3A4450 M26 26H74C88 26 94 48 97 68C99 84 84 86 76 74L69 65H31L24 74C16 86 1 84 3 68C6 48 12 26 26 26Z
  line #D5DCE1 4.5 M17 43H31M24 36V50; disc 76 36 3.4 #F5B82E; disc 83 43 3.4 #DD2E44; disc 76 50 3.4 #3BA544
  disc 69 43 3.4 #55ACEE; repeat 2 translate(24 0) | disc 38 56 7 #14171A
  repeat 2 translate(24 0) | disc 38 55 4.5 #66757F; box 41 32 18 10 2 #23272B
console: |
  shape #4A5560 M16 20H84L97 40H3Z; box 3 40 94 21 2 #23272B; line #55ACEE 1.2 M5 44H95; box 12 50 36 2.5 1 #8899A6
  disc 87 52 3 #FFFFFF; repeat 2 translate(8 0) | box 62 51 5 2.5 0 #8899A6; put gamepad 22 42 .6
handheld: |
  box 2 28 30 44 11 #1FB4E0; box 68 28 30 44 11 #F2504A; box 18 28 64 44 0 #23272B; box 22 32 56 36 1 #7CC4F2
  shape #3BA544 M22 68V58H40V52H58V58H78V68Z; disc 10 40 4.2 #23272B; disc 90 57 4.2 #23272B
  repeat 4 rotate(90 10 57) | disc 10 53 1.8 #23272B; repeat 4 rotate(90 90 41) | disc 90 37 1.8 #23272B
remote: |
  box 34 3 32 94 8 #31373D; disc 42 12 3.4 #DD2E44
  repeat 4 translate(0 7.5) | repeat 3 translate(8.5 0) | box 38.5 20 6 4.8 1.5 #C3CDD4; disc 50 64 11 #66757F
  disc 50 64 4.5 #D5DCE1; repeat 2 translate(14 0) | box 40 79 6 12 3 #C3CDD4
smartwatch: |
  box 35 2 30 96 9 #3D7EA6; box 73 38 5 11 2 #8899A6; box 26 24 48 52 13 #8899A6; box 28.5 26.5 43 47 11 #14171A
  ring 50 50 15 15 #F2405E 3.6; ring 50 50 10 10 #9BE03A 3.6; ring 50 50 5 5 #35CFE0 3.4
earbuds: |
  box 20 52 60 42 17 #F4F6F7*; line #AEB8C0 1 M21 66H79; disc 50 75 1.6 #3BA544; put earbud 34 18
  move translate(100 0) scale(-1 1) | put earbud 34 18
earbud: "box 1 0 7 30 3.5 #F4F6F7*; oval -2 0 11 9 #F4F6F7*; oval -8 0 3 4.5 #31373D"
speaker: |
  box 22 4 56 92 4 #31373D; disc 50 26 12 #8899A6; disc 50 26 9 #14171A; disc 50 26 4 #66757F; disc 50 66 22 #8899A6
  disc 50 66 19 #14171A; disc 50 66 14 #3A4450; disc 50 66 6 #14171A
portable-speaker: |
  box 4 28 92 44 18 #2F6FB8; box 11 35 78 31 12 #1D2F48; repeat 2 translate(42 0) | ring 29 50.5 11 11 #8899A6 2
  repeat 2 translate(42 0) | disc 29 50.5 5 #8899A6; repeat 3 translate(11 0) | box 35 25 8 4 1.5 #1D2F48
  line #FFFFFF 1.2 M46.5 47L53 54L50 57V44L53 47L46.5 54
router: |
  line #31373D 4 M20 62L14 22M80 62L86 22; box 6 60 88 22 6 #31373D; repeat 5 translate(9 0) | disc 20 71 2 #55D68A
  line #2F8AD2 3.5 M43 44Q50 37 57 44M36 36Q50 23 64 36M29 28Q50 9 71 28; disc 50 51 2.8 #2F8AD2
music-player: |
  box 24 5 52 90 7 #C3CDD4; box 30 11 40 32 2 #23272B; box 32 13 36 28 1 #BFE2F5; line #23272B 1.8 M46 34V19L56 17V32
  disc 43.5 34 3 #23272B; disc 53.5 32 3 #23272B; disc 50 69 19 #FFFFFF; disc 50 69 7 #C3CDD4
turntable: |
  box 4 16 92 70 4 #9A6238; disc 42 51 31 #14171A; ring 42 51 25 25 #4A5560 .7; ring 42 51 18 18 #4A5560 .7
  disc 42 51 10 #DD2E44; disc 42 51 1.5 #FFFFFF; disc 83 28 6.5 #31373D; line #D5DCE1 2.6 M83 24V52L64 67
  disc 86 77 3.5 #D5DCE1
projector: |
  repeat 2 translate(60 0) | box 16 70 8 7 1 #31373D; shape #CCD6DD M18 26H82L95 40H5Z; box 5 39 90 33 5 #EDF1F4
  repeat 5 translate(0 4.5) | line #66757F 1.5 M13 46H42; disc 68 54 17 #31373D; disc 68 54 11 #3E9BE0
  disc 65 51 4 #DDF2FD
calculator: |
  box 22 4 56 92 6 #31373D; box 28 11 44 19 2 #C4D6B4; line #23272B 1.6 M54 15V26M60 15H67V20.500H60V26H67
  repeat 5 translate(0 11.5) | repeat 3 translate(11.5 0) | box 28 36 9.5 8.5 2 #D5DCE1
  repeat 5 translate(0 11.5) | box 62.5 36 9.5 8.5 2 #F58A0B
drone: |
  line #66757F 4 M18 48H82M40 58L32 74M60 58L68 74M18 48V38M82 48V38; box 34 41 32 17 8 #E1E8ED
  repeat 2 translate(64 0) | oval 18 35 17 2.6 #31373D; box 43 58 14 11 3 #31373D; disc 50 63.5 3.2 #55ACEE
charger: |
  line #8899A6 3.5 M24 20V8M38 20V8; line #31373D 3.5 M31 60C30 104 80 100 80 44; box 13 19 36 38 6 #31373D
  box 26 56 10 10 2 #4A5560; box 74 30 12 18 3 #4A5560; box 76.5 22 7 9 1 #AEB8C0
  shape #F5B82E M33 26L24 40H30L28 50L38 36H32Z
circuit-board: |
  box 4 16 92 68 5 #1F8A4C; repeat 4 translate(6 0) | line #E3C565 1.1 M41 38V30L33 23H12M41 62V70L49 77H70
  line #E3C565 1.1 M38 44H24L18 38H10M38 52H12M62 46H76L82 40H90M62 55H90; box 36 36 28 28 2 #23272B
  box 42 42 16 16 1 #AEB8C0; box 70 22 18 10 1 #23272B; box 11 62 20 12 1 #23272B
  repeat 2 translate(10 0) | disc 76 65 3.4 #AEB8C0
flat-battery: |
  line #D9922E 6 M62 16V7H76; box 72 3 12 8 1 #8899A6; box 24 14 52 82 4 #23272B; box 36 28 26 14 2 #FFFFFF
  box 62 32 3 6 1 #FFFFFF; box 38 30 17 10 1 #3BC45A; line #FFFFFF 1.6 M31 21h6M34 18v6M63 21h6
  repeat 5 translate(0 5) | line #AEB8C0 1.2 M31 52H69; repeat 10 translate(2.6 0) | line #FFFFFF 1.1 M32 81v8
laptop-battery: |
  line #DD2E44 2 M60 32V22H72; box 70 18 12 8 1 #E1E8ED; box 2 31 96 40 3 #23272B; box 12 37 56 28 1 #E1E8ED
  box 16 41 17 9 1 #3BA544; box 33 43.5 2 4 0 #3BA544; repeat 3 translate(0 3.6) | line #56636E 1 M16 54H63
  repeat 8 translate(2.6 0) | line #23272B 1 M44 41v8; line #FFFFFF 2 M77 45h10M82 40v10M77 60h10
hard-drive: |
  box 17 4 66 92 5 #8899A6; box 21 8 58 84 4 #31373D; disc 50 38 27 #DDE5EA
  shape #FFFFFF M50 38L68 18A27 27 0 0 1 76 31Z; disc 50 38 8 #8899A6; disc 50 38 3 #4A5560
  shape #AEB8C0 M28 76L58 50L38 85Z; disc 33 80 7 #C3CDD4; box 56 74 18 13 1 #1F8A4C
memory: |
  box 2 34 96 32 2 #1F8A4C; repeat 6 translate(15 0) | box 7 39 11 15 1 #23272B
  repeat 29 translate(3.2 0) | box 4 59 2.2 7 0 #E3C565
ssd: |
  box 16 6 68 86 5 #31373D; box 23 20 54 44 2 #2F6FB8; box 38 30 24 24 2 #E1E8ED
  repeat 4 translate(5 0) | line #E1E8ED 1.4 M42.5 26V58; repeat 12 translate(3.4 0) | box 28 87 2.2 8 0 #E3C565
graphics-card: |
  box 3 22 4 58 1 #AEB8C0; box 20 70 44 7 0 #E3C565; box 7 28 90 43 4 #3A4450
  repeat 2 translate(42 0) | put cooling-fan 11 29.5 .4
cooling-fan: |
  box 6 6 88 88 9 #31373D; disc 50 50 40 #14171A
  repeat 7 rotate(51.4 50 50) | shape #7A8894 M50 40Q44 22 56 12Q68 14 73 21Q58 26 58 44Z; disc 50 50 13 #31373D
  disc 50 50 8 #3E9BE0; repeat 4 rotate(90 50 50) | disc 14 14 3.2 #C3CDD4
desk-fan: |
  box 47 60 6 30 0 #66757F; oval 50 92 22 5 #66757F; repeat 4 rotate(90 50 38) | oval 52 21 10 14 #55ACEE
  repeat 12 rotate(15 50 38) | line #66757F .5 M50 4V72; ring 50 38 34 34 #66757F 2.5; disc 50 38 6 #31373D
ceiling-fan: |
  shape #4A5560 M38 14H62L56 23H44Z; box 48 20 4 22 0 #4A5560
  move translate(50 48) scale(1 .42) | repeat 5 rotate(72) | box 10 -8 39 16 7 #9A6238; oval 50 47 13 8 #4A5560
  shape #FBE9A8 M39 54H61Q60 68 50 68T39 54Z; line #8899A6 .8 M58 60V78
cable: |
  line #31373D 5 M16 22C16 96 52 92 50 52S84 6 84 76; box 9 12 14 20 3 #4A5560; box 11.5 3 9 10 1 #AEB8C0
  box 77 68 14 20 3 #4A5560; box 79.5 87 9 10 1 #AEB8C0
wires: |
  line #DD2E44 5 M8 30C40 0 40 70 92 30; line #31373D 5 M8 50C40 20 40 90 92 50
  line #F5B82E 5 M8 70C40 40 40 110 92 70
rocker: |
  box 24 8 52 84 7 #31373D; box 31 16 38 68 4 #DD2E44; box 31 50 38 34 4 #B3202F; line #FFFFFF 3.5 M50 25V41
  ring 50 67 7 7 #FFFFFF 3
motor: |
  box 74 47 24 7 2 #AEB8C0; box 20 72 46 10 2 #66757F; box 4 30 14 40 5 #66757F; box 14 25 60 50 6 #3D7EA6
  box 70 32 9 36 3 #66757F; box 32 15 24 12 2 #2C5F7E; repeat 5 translate(0 8) | line #2C5F7E 2.5 M20 34H68
