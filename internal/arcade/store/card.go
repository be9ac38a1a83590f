package store

import (
	"archive/zip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/platform/fault"
)

const (
	// BackupName is what an export is called.
	BackupName = "kiosk-backup.zip"
	// previousBackupName is where the export's helper keeps the export before.
	previousBackupName = "kiosk-backup.previous.zip"
	// CountsName is a hidden file of what has been exported. It stays when the operator takes the backups away.
	CountsName = ".kiosk-audits.json"
	// maxBackups bounds the search of a folder that is full of them.
	maxBackups = 20
)

// Card is the folder of kiosk.toml, where the operator puts backups.
type Card struct {
	FS      fs.FS
	Program string
}

// Backups returns the backups on the card, the last export first. It finds them
// under any name, and also after they were unzipped or zipped again.
func (c Card) Backups() []books.Backup {
	entries, _ := fs.ReadDir(c.FS, ".") // with no folder there are none
	if i := slices.IndexFunc(entries, func(e fs.DirEntry) bool { return e.Name() == BackupName }); i > 0 {
		entries = slices.Concat(entries[i:i+1], entries[:i], entries[i+1:])
	}
	var backups []books.Backup
	for _, entry := range entries {
		name := entry.Name()
		isZip := strings.EqualFold(path.Ext(name), ".zip")
		if !isZip && !entry.IsDir() && name != saveName && !hasBackupName(name) || name[0] == '.' || len(backups) == maxBackups {
			continue
		}
		if b := look(name, c.open); !errors.Is(b.Err, errNoBackup) || isZip || hasBackupName(name) {
			backups = append(backups, b)
		}
	}
	return backups
}

// exported returns the most that any export is known to have counted.
func (c Card) exported(backups []books.Backup) (most books.Shares) {
	file, err := c.FS.Open(CountsName)
	data, _ := readAll(file, err, maxSaveBytes)
	_ = json.Unmarshal(data, &most) // without it, the backups tell what they can
	for _, b := range backups {
		most = most.With(b.Record)
	}
	return most
}

// opener is [Card.open], or its like for other backups.
type opener func(name string, use func(books.Record, readFile) error) error

func look(name string, open opener) books.Backup {
	b := books.Backup{Name: name}
	b.Err = open(name, func(r books.Record, _ readFile) error {
		b.Record = r
		return nil
	})
	return b
}

func hasBackupName(name string) bool {
	return strings.HasPrefix(strings.ToLower(name), strings.TrimSuffix(BackupName, ".zip"))
}

// errNoBackup marks a file or folder that may be something else altogether.
var errNoBackup = errors.New("no backup")

// readFile reads one file of a backup, by its name in the state folder.
type readFile func(name string, limit int) ([]byte, error)

// open checks a backup, and calls use while its files can be read.
func (c Card) open(name string, use func(books.Record, readFile) error) error {
	file, err := c.FS.Open(name)
	if err != nil {
		return refusal(name, "cannot be opened ("+fault.Why(err)+")", errNoBackup)
	}
	defer file.Close() //nolint:errcheck // nothing was written
	read, err := c.contents(name, file)
	if err != nil {
		return refusal(name, err.Error(), errNoBackup)
	}
	return unpack(c.Program, name, read, use)
}

func refusal(name, why string, cause error) error {
	return &fault.Error{Reason: name + " " + why, Cure: "copy it to the card again, or use another backup", Err: cause}
}

func unpack(program, name string, read readFile, use func(books.Record, readFile) error) error {
	data, err := read(saveName, maxSaveBytes)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return &fault.Error{Reason: name + " has no " + saveName + " in it", Cure: "unzip it if the backup's zip is inside, or use another", Err: errNoBackup}
	case errors.Is(err, fs.ErrPermission):
		return refusal(name, "may not be read by this user", errNoBackup)
	}
	record, err := decode(program, data) // which also refuses what could not be read
	switch {
	case errors.Is(err, ErrNewer):
		return &fault.Error{Reason: name + " " + err.Error(), Cure: "update " + program + " first", Err: err}
	case err != nil:
		return refusal(name, err.Error(), err)
	}
	return use(record, read)
}

// contents returns errors that go on from the backup's name.
func (c Card) contents(name string, file fs.File) (readFile, error) {
	info, err := file.Stat()
	data, canSeek := file.(io.ReaderAt)
	switch {
	case err != nil:
		return nil, fmt.Errorf("cannot be read (%s)", fault.Why(err))
	case info.IsDir():
		if inner, _ := fs.Stat(c.FS, path.Join(name, "kiosk-backup")); inner != nil { // unzipped into a folder twice
			name = path.Join(name, inner.Name())
		}
		return c.folderContents(name)
	case name == saveName:
		return c.folderContents(".")
	case info.Size() > MaxBackup:
		return nil, fmt.Errorf("is larger than %d MiB", MaxBackup>>20)
	case canSeek:
		if archive, _ := zip.NewReader(data, info.Size()); archive != nil { // odd names in it are no fault: they never reach the disk
			return zipContents(archive), nil
		}
	}
	return nil, errors.New("is not a whole zip file")
}

func (c Card) folderContents(dir string) (readFile, error) {
	if _, err := fs.Stat(c.FS, path.Join(dir, settingsName)); err == nil {
		return nil, errors.New("is a cabinet's own folder")
	}
	return func(name string, limit int) ([]byte, error) {
		file, err := c.FS.Open(path.Join(dir, name))
		return readAll(file, err, limit)
	}, nil
}

// zipContents finds a file in any folder of the archive, with either kind of
// slash, since a backup that was zipped again gains a folder.
func zipContents(archive *zip.Reader) readFile {
	files := map[string]*zip.File{}
	for _, f := range slices.Backward(archive.File) { // so that the first of a name counts
		files[path.Base(strings.ReplaceAll(f.Name, `\`, "/"))] = f
	}
	return func(name string, limit int) ([]byte, error) {
		if files[name] == nil {
			return nil, fs.ErrNotExist
		}
		file, err := files[name].Open()
		return readAll(file, err, limit)
	}
}

// readAll reads one byte past the limit at most, which no format then accepts.
func readAll(file io.ReadCloser, openErr error, limit int) ([]byte, error) {
	if openErr != nil {
		return nil, openErr
	}
	defer file.Close() //nolint:errcheck // nothing was written
	return io.ReadAll(io.LimitReader(file, int64(limit)+1))
}
