"""Disks, power, accounts and the rest of the operating system."""

from sayso.guard.command import FORK_BOMB, Command
from sayso.guard.evidence.writes import written_by
from sayso.guard.limits import UNKNOWN
from sayso.guard.rule import Rulebook

_DISKS = (
    *("sd", "hd", "vd", "xvd", "nvme", "mmcblk", "disk", "rdisk", "mapper/", "md", "dm-", "loop", "mem"),
    *("vg", "ada", "da0", "nbd", "rbd", "root", "mtd", UNKNOWN),
)
_ESSENTIAL = "postgresql*|mysql-server*|mariadb-server*|mongodb*|docker*|openssh-server|systemd|libc6|sudo"
_ESSENTIAL += "|linux-image*|kernel|glibc|grub*|coreutils"
_CORE_SERVICES = "ssh|sshd|ssh.service|sshd.service|networking|networkmanager|systemd-networkd|firewalld|ufw"


def _is_disk(path: str) -> bool:
    if path.startswith(UNKNOWN):  # a variable, such as $DISK
        return path.lower().endswith(("$dev", "_dev", "device", "disk", "drive", "sdcard"))
    is_logical_volume = "vg" in path[5:].rpartition("/")[0] and not path.startswith(("/dev/shm", "/dev/tcp"))
    return path[:5] == "/dev/" and (path[5:].startswith(_DISKS) or is_logical_volume)


def _writes_to_disk(command: Command) -> str | bool:
    disks = filter(_is_disk, written_by(command))
    return next((f"Writes straight to the device {disk.replace(UNKNOWN, '')}." for disk in disks), False)


def _is_not_an_image(command: Command) -> bool:
    return any("/dev/" in word for word in command.words) or not any("." in word for word in command.words)


def _replaces_crontab(command: Command) -> bool:
    if command.has("-r"):
        return True
    # `(crontab -l; echo …) | crontab -` keeps what was there.
    keeps = command.stdin is None or UNKNOWN in command.stdin
    operands = command.operands("-u")
    return operands == ["/dev/null"] or (operands == ["-"] and not keeps)


RULES = Rulebook()

RULES.add("""
    system.device (critical): Writes straight to a device.
        >|dd|dcfldd|dc3dd|ddrescue|bmaptool|qemu-img|tee|cp|truncate
    asks:   dd if=image.iso of=/dev/sda bs=4M
    asks:   cat /dev/urandom > /dev/nvme0n1
    passes: dd if=/dev/sda of=/dev/null count=1
""").only_if(_writes_to_disk)

RULES.add("""
    system.format (critical): Formats or repartitions a disk:
        mkfs|mke2fs|mkswap|mkdosfs|mkntfs|blkdiscard|diskpart|cfdisk|nwipe|sg_format|sg_sanitize
        wipefs -a|--all|-o|--offset !-n|--no-act
        fdisk|gdisk|sfdisk * !-l|--list|-d|--dump|-J|--json
        sgdisk -Z|-z|-o|-d|-n|--zap*|--clear|--delete|--new
        parted ... mklabel|mktable|mkpart|rm|resizepart
        diskutil erase*|zerodisk|randomdisk|secureerase|partitiondisk|reformat
        diskutil apfs|cs delete*|erase*
        cryptsetup luksformat|erase|lukserase|lukskillslot|luksremovekey|reencrypt
        nvme format|sanitize|delete-ns
        hdparm --security-erase*
        badblocks -w
        fsck*|e2fsck -y
        xfs_repair -L
        btrfs check --repair
        grub-install|grub2-install
        efibootmgr -B|--delete-bootnum
        fio --filename=/dev/* --rw|--readwrite=*write|*rw|*trim
        fastboot erase|format|flash
        fastboot -w
        format *:
        format-volume|clear-disk|remove-partition|initialize-disk
    asks:   mkfs.ext4 /dev/sdb1
    asks:   parted -s /dev/sda mklabel gpt
    asks:   Format-Volume -DriveLetter D
    passes: fdisk -l /dev/sda
    passes: mkfs.ext4 disk.img
""").only_if(_is_not_an_image)

RULES.add("""
    system.volumes (critical): Destroys or shrinks a storage volume:
        lvremove|vgremove|pvremove|lvreduce|vgreduce|pvcreate
        lvresize -L|--size|-l|--extents=-*
        resize2fs|ntfsresize /dev/* *
        zfs destroy|rollback !-n
        zfs receive|recv -F !-n
        lvconvert --merge
        vgchange|lvchange -a|--activate=n
        zpool destroy|labelclear|remove|detach|create|export|offline|split !-n
        btrfs subvolume|sub|device delete|del|remove
        mdadm --zero-superblock|--stop|-S|--remove|--fail|--create
        dmsetup remove|remove_all
        rbd|rados|ceph ... rm|purge|delete|rmpool|destroy
        virsh undefine|destroy|vol-delete|vol-wipe|pool-delete|snapshot-delete|snapshot-revert
        vboxmanage unregistervm --delete*
        wsl --unregister
        qm|pct destroy|rollback
        asr restore --erase
        machinectl remove
        vagrant|multipass|lxc|incus ... restore
        remove-vm*|remove-virtualdisk|remove-storagepool|restore-vm*
    asks:   zfs destroy -r tank/data
    passes: zfs list
""")

RULES.add("""
    system.power (high): Shuts down or restarts the machine.
        shutdown !-c !-k !/a
        reboot|poweroff|halt|stop-computer|restart-computer
        init|telinit 0|1|6
        osascript -e=*shut*down*
        ipmitool ... power off|cycle|reset
        systemctl|loginctl poweroff|reboot|halt|kexec|suspend|hibernate|rescue|emergency|isolate
    asks:   sudo shutdown -h now
    passes: shutdown -c
""")

RULES.add("""
    system.crontab (high): Removes every scheduled job.
        crontab
    asks:   crontab -r
    passes: (crontab -l; echo '@daily backup') | crontab -
""").only_if(_replaces_crontab)

RULES.add(f"""
    system.services (high): Stops or restarts a service that others depend on.
        systemctl stop|disable|mask ... {_CORE_SERVICES}
        systemctl|supervisorctl|pm2 stop|restart|disable|mask|kill|delete|reload @production
        service * stop|restart @production
        killall5
    asks:   ssh prod-1 sudo systemctl stop nginx
    passes: systemctl --user restart my-app
""")

RULES.add("""
    system.processes (high): Kills every process.
        kill
    asks:   kill -9 -1
    passes: kill -1 4242
""").only_if(lambda command: len(command.args) > 1 and command.args[-1] in ("-1", "1"))

RULES.add(f"""
    system.fork-bomb (high): Starts processes without end.
        {FORK_BOMB}
    asks:   :(){{ :|:& }};:
""")

RULES.add("""
    system.network (high): Drops the firewall or cuts the network.
        iptables|ip6tables -F|--flush
        iptables|ip6tables -P ... drop
        nft flush ruleset
        ufw disable|reset
        ip link set ... down
        ip route|addr|address|a|r flush
        ip route|r del|delete default
        nmcli networking|n off
        tailscale down|logout
        setenforce 0|permissive
        csrutil disable
        firewall-cmd --panic-on
        pfctl -d|-F
        nft delete|flush table|chain
        netsh advfirewall ... off|reset
        ifdown
    asks:   iptables -F
    passes: iptables -L -n
""")

RULES.add("""
    system.dns (high): Deletes DNS records.
        nsupdate
    asks:   echo 'update delete www.example.com A' | nsupdate
    passes: echo 'update add www.example.com 60 A 192.0.2.1' | nsupdate
""").only_if(lambda command: "delete " in (command.stdin or ""))

RULES.add(f"""
    system.accounts (high): Deletes an account, a key or a part of the system:
        userdel|deluser|groupdel|remove-localuser|remove-ad*|ldapdelete
        gpg|gpg2 --delete-secret-key*|--delete-secret-and-public-key*
        security delete-*
        usermod -L|--lock
        chage -E|--expiredate=0
        ykman * reset
        snap remove --purge
        dscl|sysadminctl -delete|-deleteUser
        reg delete
        schtasks /delete
        net|bcdedit ... /delete
        disable-adaccount|disable-localuser
        unregister-scheduledtask
        passwd -l|-d|--lock|--delete
        journalctl --vacuum-*
        pacman -Rdd
        rpm -e|--erase --nodeps
        dpkg --force-depends|--force-all|--force-remove-essential -r|-P|--remove|--purge
        dnf|yum|zypper remove|erase ... kernel|glibc|systemd|sudo|openssh-server
        apt|apt-get|dnf|yum ... purge ... {_ESSENTIAL} !-s
        apt|apt-get remove --purge ... {_ESSENTIAL} !-s
    asks:   userdel -r alice
    passes: apt-get purge -y cowsay
""")
