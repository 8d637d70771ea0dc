module game

go 1.19
