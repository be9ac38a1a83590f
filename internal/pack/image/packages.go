package image

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/kiosk/kiosk/internal/pack/dpkg"
)

// extra is a package that the base lacks.
type extra struct {
	dpkg.Package
	path  string // of its file
	bytes int64  // of that
}

var packageName = regexp.MustCompile(`^[a-z0-9][a-z0-9+.-]+$`)

// readWith returns the names in a list as a package's Depends has them.
func readWith(list string) (string, error) {
	names := strings.Fields(strings.ReplaceAll(list, ",", " "))
	for _, name := range names {
		if !packageName.MatchString(name) {
			return "", fmt.Errorf("-with takes names of Debian packages in small letters, such as love,cage, and %q is not one", name)
		}
	}
	return strings.Join(names, ", "), nil
}

// fetch downloads what the base lacks of some needs, with all that those need in turn. This machine's apt does it, with its
// own way to the network, but with the base's sources, keys and list of packages.
func (c *card) fetch(lacking string) ([]extra, error) {
	if _, err := exec.LookPath("apt-get"); err != nil {
		return nil, errors.New("there is no apt-get to fetch it with: use Debian, Ubuntu or WSL")
	}
	// Not in the work folder or TMPDIR, since apt's lists of sources cannot name a path that has a space.
	dir, err := os.MkdirTemp("/tmp", "kiosk-apt")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir) //nolint:errcheck // it is only temporary
	work, err := filepath.Abs(c.work)
	if err := cmp.Or(err, c.copyAptFiles(dir)); err != nil {
		return nil, err
	}
	options := []string{"--quiet", "--config-file", dir + "/apt.conf"}
	for _, option := range []string{
		"Dir::State=" + dir, "Dir::State::lists=" + dir + "/lists", "Dir::State::status=" + work + "/status", "Dir::Cache=" + dir, "Dir::Cache::archives=" + work + "/archives",
		"Dir::Etc::SourceList=" + dir + "/apt/sources.list", "Dir::Etc::SourceParts=" + dir + "/apt/sources.list.d",
		"Dir::Etc::Preferences=" + dir + "/apt/preferences", "Dir::Etc::PreferencesParts=" + dir + "/apt/preferences.d",
		"Dir::Etc::Trusted=" + dir + "/apt/trusted.gpg", "Dir::Etc::TrustedParts=" + dir + "/apt/trusted.gpg.d",
	} {
		options = append(options, "--option", option)
	}
	if err := errors.Join(os.MkdirAll(dir+"/lists/partial", 0o755), os.MkdirAll(work+"/archives/partial", 0o755)); err != nil {
		return nil, err
	}
	if _, err := c.run("apt-get", append(options, "update", "--error-on=any")...); err != nil {
		return nil, fmt.Errorf("the lists of its sources cannot be fetched: %w", err)
	}
	said, err := c.run("apt-get", append(options, "satisfy", "--yes", "--download-only", "--no-install-recommends", "--no-remove", lacking)...)
	if _, unmet, found := strings.Cut(said, "unmet dependencies:"); found && err != nil {
		return nil, fmt.Errorf("its sources cannot provide that:%s", strings.ReplaceAll(" "+strings.Join(strings.Fields(unmet), " "), " satisfy:command-line :", ""))
	} else if removed := removal.FindStringSubmatch(said); removed != nil {
		return nil, fmt.Errorf("that conflicts with what it has: it would remove %s", strings.Join(strings.Fields(removed[1]), ", "))
	} else if err != nil {
		return nil, fmt.Errorf("that cannot be fetched: %w", err)
	}
	return readExtras(work + "/archives")
}

var removal = regexp.MustCompile(`will be REMOVED:\n((?: .*\n)+)`)

// aptConfig keeps this machine's hooks and choices out of it.
const aptConfig = `#clear APT::Update;
#clear APT::Architectures;
#clear APT::Default-Release;
#clear Acquire::IndexTargets::deb::DEP-11;
APT::Architecture "arm64";
APT::Architectures { "arm64"; };
APT::Sandbox::User "root";
Acquire::Languages "none";
Debug::NoLocking "true";
`

// These match a key's file, up to the folder that it is in.
var keyFolder, signedBy = regexp.MustCompile(`^/(usr/share|etc)/`), regexp.MustCompile(`(?i)(signed-by[=:] *)/(?:usr/share|etc)/`)

func (c *card) copyAptFiles(dir string) error {
	c.debugfs("rdump /etc/apt /usr/share/keyrings " + dir)
	// Debian 13 ends the name of a key in .pgp, which an older apt passes over.
	renamed := strings.NewReplacer(".pgp", ".pgp.gpg")
	err := filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		switch ext := filepath.Ext(path); {
		case err != nil:
			return err
		case entry.Type() == fs.ModeSymlink && ext != ".pgp": // which must not lead to this machine's keys
			target, err := os.Readlink(path)
			return cmp.Or(err, os.Remove(path), os.Symlink(keyFolder.ReplaceAllString(target, dir+"/"), path))
		case ext == ".pgp":
			return os.Symlink(entry.Name(), renamed.Replace(path))
		case (ext == ".list" || ext == ".sources") && entry.Type().IsRegular():
			text, err := os.ReadFile(path)
			return errors.Join(err, os.WriteFile(path, []byte(renamed.Replace(signedBy.ReplaceAllString(string(text), "${1}"+dir+"/"))), 0o644))
		}
		return nil
	})
	return errors.Join(err, os.WriteFile(dir+"/apt.conf", []byte(aptConfig), 0o644))
}

func readExtras(folder string) (extras []extra, err error) {
	names, _ := fs.Glob(os.DirFS(folder), "*.deb") // the pattern is valid
	for _, name := range names {
		e := extra{path: filepath.Join(folder, name)}
		file, statErr := os.Stat(e.path)
		if e.Package, err = dpkg.Read(e.path); err != nil || statErr != nil {
			return nil, errors.Join(err, statErr)
		}
		e.bytes = file.Size()
		extras = append(extras, e)
	}
	return extras, nil
}
