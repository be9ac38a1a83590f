package config

// The tests are in another package because they import the game, which imports this one.
const MaxMistakes = maxMistakes

var (
	TableNames  = tables
	UsualTables = usualTables
	KeysOf      = keysOf
)
