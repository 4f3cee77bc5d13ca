/* Written by the books target: clues, guess, total, proved. */
{"", "0012", 5625, true},
{"0012=10", "0334", 618, true},
{"0012=2", "1323", 772, true},
{"0012=11", "0304", 798, true},
{"0012=1", "1334", 975, true},
