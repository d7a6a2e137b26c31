# Starts a laptop's D-Bus and Bluetooth, and then takes the rig's orders.
set -e
export PATH="/usr/bin:/usr/sbin:/bin:/sbin:$PARTS/usr/bin"
export LD_LIBRARY_PATH="$PARTS/usr/lib/x86_64-linux-gnu"
export LANG=C.UTF-8 HOME=/run/player

echo "player:x:4242:4242::$HOME:/bin/sh" >> /etc/passwd
mkdir -p "$HOME" /run/dbus /etc/dbus-1/system.d /etc/bluetooth
chown player "$HOME"

# The player must be able to reach these, even in root's home.
for path in "$CHECKOUT/." "$PARTS/." "$PYTHON" "$(realpath "$PYTHON")"; do
    while [ "$path" != / ]; do
        path=$(dirname "$path")
        chmod o+rx "$path"
    done
done

# btvirt gets only the first pairing of a boot right: later ones leave a key on the host.
# The class is that of a laptop.
printf '[General]\nJustWorksRepairing = always\nClass = 0x00010C\n' > /etc/bluetooth/main.conf
cp "$PARTS/etc/dbus-1/system.d/bluetooth.conf" /etc/dbus-1/system.d
dbus-daemon --system --fork
"$PARTS/usr/libexec/bluetooth/bluetoothd" -n &

cd "$HOME"
exec "$PYTHON" -I "$CHECKOUT/tools/bluetooth_rig/inside/orders.py"
