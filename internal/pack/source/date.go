package source

import (
	"cmp"
	"errors"
	"os"
	"strconv"
	"time"
)

// BuildTime is now, unless the variable that makes a build repeatable says otherwise.
func BuildTime() (time.Time, error) {
	seconds, err := strconv.ParseInt(cmp.Or(os.Getenv("SOURCE_DATE_EPOCH"), strconv.FormatInt(time.Now().Unix(), 10)), 10, 64)
	if err != nil {
		return time.Time{}, errors.New("SOURCE_DATE_EPOCH is not a number of seconds: correct it, or unset it")
	}
	return time.Unix(seconds, 0).UTC(), nil
}
