package entry

import (
	"errors"
	"slices"

	"handset/game/sprouts/internal/figure"
	"handset/game/sprouts/internal/ways"
)

// Flip shows the next or the previous of the listed ways, which is all that a
// stylus needs of the ring.
func (e *Entry) Flip(by int) {
	at := 0
	if e.stage == Way && e.at < len(e.ways) {
		at = (e.at + by + len(e.ways)) % len(e.ways)
	}
	e.enterWay()
	e.at = at
}

// Why a tap is refused.
var (
	errStranded = errors.New("no move from there")
	errApart    = errors.New("no way between them")
)

// Tap chooses a spot directly, and returns the move once it is complete. While a
// way is shown, tapping one of its ends makes the move, and tapping another
// boundary takes that in or out.
func (e *Entry) Tap(spot int) (move Line, err error) {
	board := e.figure.Board
	if e.stage >= Way {
		shown := e.Preview()
		if shown == nil || spot == e.from || spot == e.to {
			return shown, nil
		}
		free := ways.Free(board, shown().Move)
		if i := free.Holding(spot); i >= 0 {
			e.enterEnclosing(ways.Toggled(shown().Move, free[i].Name()))
			e.at = len(free)
		}
		return nil, nil
	}
	switch i := slices.Index(e.options, option{spotOption, spot}); {
	case i >= 0:
		e.moveTo(i)
		move = e.Fire()
	case spot == e.from:
		e.Back()
	case board.Lives(spot) == 0:
		err = figure.ErrNoLife
	case e.stage == Spot:
		err = errStranded
	default:
		err = errApart
	}
	return move, err
}
