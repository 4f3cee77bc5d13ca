{"none", "", 0, false},
