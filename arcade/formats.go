package arcade

// Formats is for a game whose stored replays or JSON have a shape of their own. Any function may be nil.
type Formats struct {
	// ReadHeader reads the 31 bytes of a replay in format 1, which hold all of a [Replay] but its Inputs.
	ReadHeader func([]byte) (Replay, error)
	// ScoreJSON and ReplayJSON return what the commands scores and replay give to encoding/json.
	ScoreJSON  func(Row) any
	ReplayJSON func(Replay) any
	// CompareTopTens orders their names for the command scores. Nil is alphabetical.
	CompareTopTens func(a, b string) int
}

// Row is a score with its place, as the scores command lists it.
type Row struct {
	Score
	TopTen string
	Rank   int    // from 1
	Replay string // the path of its file, or empty if there is none
}
