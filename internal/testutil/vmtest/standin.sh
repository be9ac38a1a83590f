#!/bin/sh
# Makes $1/standin.img of the guest's root $2: a Debian card that is shaped like
# Raspberry Pi OS Lite, and that has what gets in a kiosk's way at its first start.
# Debian 12 stands in for Bookworm and 13 for Trixie. The names of the files and
# units are Pi OS's, and the scripts behind them are ours. Needs root.
set -eu
PATH=$PATH:/usr/sbin:/sbin
out=$1
work=$(mktemp -d)
root=$work/root
trap 'umount -R "$root" 2>/dev/null || true; rm -rf --one-file-system "$work"' EXIT
mkdir "$root" "$work/boot"
cp --sparse=always "$2" "$work/root.img"
mount -o loop "$work/root.img" "$root"
mount -t proc proc "$root/proc"
mount --bind /dev "$root/dev"

binfmt=/proc/sys/fs/binfmt_misc
[ -e $binfmt/register ] || mount -t binfmt_misc binfmt_misc $binfmt
[ -e $binfmt/qemu-aarch64 ] || cat /usr/lib/binfmt.d/qemu-aarch64.conf >$binfmt/register

release=$(. "$root/etc/os-release" && echo "$VERSION_ID")
packages="fdisk kbd openssh-server whiptail"
[ "$release" = 12 ] || packages="$packages cloud-init"
# The host's apt fetches them, since it knows the way to the mirror.
apt="apt-get -qq -o Dir::State=$root/var/lib/apt -o Dir::State::status=$root/var/lib/dpkg/status
	-o Dir::Cache=$root/var/cache/apt -o Dir::Etc::SourceList=$root/etc/apt/sources.list -o Dir::Etc::SourceParts=-
	-o Dir::Etc::TrustedParts=$root/etc/apt/trusted.gpg.d -o APT::Architecture=arm64 -o APT::Architectures=arm64
	-o Acquire::Check-Valid-Until=false -o Acquire::Check-Date=false -o APT::Sandbox::User=root
	--no-install-recommends"
$apt update
$apt install --download-only $packages
printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$root/usr/sbin/policy-rc.d"
chroot "$root" sh -ec "
	export DEBIAN_FRONTEND=noninteractive
	apt-get install -qq --no-install-recommends --no-download $packages
	apt-get clean
	rm -r /usr/sbin/policy-rc.d /etc/ssh/ssh_host_* /var/lib/apt/lists/*
	useradd -m -u 1000 -s /bin/bash pi"

script() { install -D /dev/stdin "$root/$1"; }
file() { install -D -m 644 /dev/stdin "$root/$1"; }

echo uninitialized | file etc/machine-id
rm -f "$root/var/lib/dbus/machine-id"
# Pi OS comes with the locale and time zone that this would ask for.
ln -s /dev/null "$root/etc/systemd/system/systemd-firstboot.service"
file etc/fstab <<'END'
proc                  /proc           proc    defaults          0       0
PARTUUID=0a1b2c3d-01  /boot/firmware  vfat    defaults          0       2
PARTUUID=0a1b2c3d-02  /               ext4    defaults,noatime  0       1
host /host 9p trans=virtio,ro,msize=524288 0 0
END
printf 'disable %s\n' 'ssh*' 'systemd-network*' 'systemd-resolved*' systemd-pstore.service |
	file etc/systemd/system-preset/10-stand-in.preset

# With no user, a dialog takes the screen and waits for a keyboard.
file usr/lib/systemd/system/userconfig.service <<'END'
[Unit]
After=systemd-user-sessions.service
[Service]
Type=oneshot
ExecStart=/usr/lib/userconf-pi/userconf-service
Environment=TERM=linux
StandardInput=tty
TTYPath=/dev/tty8
Restart=on-failure
[Install]
WantedBy=multi-user.target
END
script usr/lib/userconf-pi/userconf-service <<'END'
#!/bin/sh -e
for given in /boot/firmware/userconf /boot/firmware/userconf.txt; do
	[ -f $given ] || continue
	IFS=: read -r name hash <$given
	rm $given
	exec /usr/lib/userconf-pi/userconf "$name" "$hash"
done
chvt 8
whiptail --inputbox 'Please enter new username:' 20 60
exit 1
END
script usr/lib/userconf-pi/userconf <<'END'
#!/bin/sh -e
old=$(id -nu 1000)
[ "$old" = "$1" ] || usermod -l "$1" -m -d "/home/$1" "$old"
usermod -p "$2" "$1"
cancel-rename
END
# Making the user ends the dialog for good, and starts the login prompt on tty1.
script usr/bin/cancel-rename <<'END'
#!/bin/sh -e
systemctl --quiet disable userconfig.service
systemctl --quiet enable getty@tty1.service
systemctl --no-block start getty@tty1.service
END

# The root grows to fill the card, and SSH gets its keys.
file usr/lib/systemd/system/rpi-resize.service <<'END'
[Unit]
After=local-fs.target
[Service]
Type=oneshot
ExecStart=sh -ec 'echo ,+ | sfdisk -q --no-reread --no-tell-kernel -N 2 /dev/vda; partx -u /dev/vda; resize2fs /dev/vda2'
ExecStart=systemctl --no-reload disable rpi-resize.service
[Install]
WantedBy=multi-user.target
END
file etc/systemd/system/ssh.service.d/keys.conf <<'END'
[Service]
ExecStartPre=
ExecStartPre=sh -c '[ -e $0 ] || ssh-keygen -q -t ed25519 -N "" -f $0' /etc/ssh/ssh_host_ed25519_key
END
chroot "$root" sh -ec 'systemctl -q enable userconfig rpi-resize; systemctl -q disable getty@tty1 ssh'

cmdline="console=serial0,115200 console=tty1 root=PARTUUID=0a1b2c3d-02 rootfstype=ext4 fsck.repair=yes rootwait"
printf 'dtparam=audio=on\ndtoverlay=vc4-kms-v3d\narm_64bit=1\n\n[cm4]\notg_mode=1\n\n[all]\n' >"$work/boot/config.txt"
if [ "$release" = 12 ]; then
	# A script runs in place of systemd once. It edits cmdline.txt, gives the card a new id, and restarts.
	echo "$cmdline quiet init=/usr/lib/raspberrypi-sys-mods/firstboot" >"$work/boot/cmdline.txt"
	script usr/lib/raspberrypi-sys-mods/firstboot <<'END'
#!/bin/sh -e
export PATH=/usr/sbin:/usr/bin
mount -t proc proc /proc
mount -t sysfs sys /sys
mount -t vfat /dev/vda1 /boot/firmware
sed -i 's| init=[^ ]*||; /splash/!s/ quiet//g' /boot/firmware/cmdline.txt
sfdisk -q --no-reread --no-tell-kernel --disk-id /dev/vda 0x4e5f6a7b
sed -i s/0a1b2c3d/4e5f6a7b/ /etc/fstab /boot/firmware/cmdline.txt
umount /boot/firmware
sync
echo b >/proc/sysrq-trigger
END
else
	# cloud-init reads Imager's settings, and ends the dialog if they have a user.
	echo "$cmdline resize" >"$work/boot/cmdline.txt"
	printf 'dsmode: local\ninstance_id: rpios-image\n' >"$work/boot/meta-data"
	printf '#cloud-config\n' >"$work/boot/user-data"
	printf '# no network\n' >"$work/boot/network-config"
	file etc/cloud/cloud.cfg.d/99_raspberry-pi.cfg <<'END'
datasource_list: [NoCloud, None]
datasource:
  NoCloud:
    seedfrom: file:///boot/firmware
END
	script var/lib/cloud/scripts/per-instance/user <<'END'
#!/bin/sh -e
! grep -q '^user:' /boot/firmware/user-data || cancel-rename
END
	file etc/cloud/cloud.cfg.d/98_stand-in.cfg <<'END'
system_info:
  default_user: {name: pi, lock_passwd: true}
ssh_genkeytypes: [ed25519]
network: {config: disabled}
growpart: {mode: "off"}
END
fi

umount "$root/proc" "$root/dev"
# As on Pi OS, the root has a fifth more than it uses, and 200 MB.
mebibytes=$(($(du -sxm "$root" | cut -f 1) * 6 / 5 + 200))

card=$out/standin.img
rm -f "$card"
truncate -s $((8 + 512 + mebibytes))M "$card"
printf 'label: dos\nlabel-id: 0x0a1b2c3d\n8MiB,512MiB,c\n520MiB,,83\n' | sfdisk -q "$card"
mkfs.vfat -F 32 -n bootfs --offset 16384 "$card" 524288
mcopy -i "$card@@8M" "$work"/boot/* ::
rmdir "$root/lost+found"
mke2fs -q -t ext4 -L rootfs -d "$root" -E offset=$((520 << 20)) "$card" "${mebibytes}M"
chown -R --reference="$out" "$out"
