# Up&Down: the owner's settings. The program reads this file when it starts.
# Name only what you change; everything else keeps the value shown here. Text after # is a comment.
# A box with a mistake in this file still starts, and shows the message. At a shell, `updown config` checks it.

language: en              # en | ru
pace: normal              # slow | normal | fast | instant (no animation, pause or input guard)
reactions: true           # the computer players' animals make a remark now and then

# The look that every new company of guests starts with. Your own pictures go in a folder
# named "pictures" beside this file.
deck: traditional         # traditional | modern | large, and more: see docs/configuration.md
back: crimson             # crimson | midnight | emerald | khokhloma | porcelain | tartan | waves | harlequin
table: baize              # baize | walnut | linen | leather | marble | velvet | slate

cafe:
  name: none              # shown on the first screen; up to 40 characters

rules:                    # what a new game starts with; guests may choose otherwise
  short: false            # 10 deals instead of 16
  paid_pass: false        # a made bid of 0 scores 5
  hook: false             # the bids may not add up to the number of tricks
  no_trump: false         # three more deals, with no suit as trump
  misere: false           # three more deals: no bids, and -10 a trick
  golden: false           # three more deals: no bids, and +20 a trick

time_zone: none           # such as Europe/London or Europe/Moscow; none keeps the system's

display:
  driver: auto            # auto | kmsdrm | framebuffer | window
  rotation: 0             # 0 | 90 | 180 | 270; the picture and the touches turn together
  brightness: 100         # 5..100

sound:
  volume: 70              # 0..100
  max_volume: 100         # guests cannot turn it up past this
  card: auto              # auto, or a name from /proc/asound/cards, such as Headphones
  quiet_from: none        # quiet hours, such as 22:30; kept only while the clock can be trusted
  quiet_until: none       # such as 8:00
  quiet_volume: 0         # the loudest that the box plays in quiet hours

buttons:                  # BCM pin numbers, 2..27; a button joins its pin to ground
  left: 5
  right: 6
  ok: 12
  back: 13
  menu: 16
  seat1: none             # optional: hold to see that seat's hand (17, 26, 4 and 27 suit)
  seat2: none
  seat3: none
  seat4: none
  power: none             # optional: hold to shut down (3 also wakes a Pi 4 or older)

idle:                     # each counts from the stage before: 90 s, 2 min, 1 h, or never
  ask: 2 min              # a game left alone asks "Still playing?"
  put_aside: 1 min        # it is put aside, where its players can find it again
  attract: 1 min          # computer players show the game to passers-by
  dim: 5 min              # the screen dims
  dark: 15 min            # the screen goes dark

owner:
  pin: none               # 4 to 8 digits in place of none; a box that has no PIN asks for one as it starts
  guests_may_quit: false
  guests_may_shut_down: false
  guests_may_erase: false

phones:
  enabled: false          # while false, the game opens no network socket
  address: 0.0.0.0        # 0.0.0.0 is the box's hotspot, or else every network that it is on
  port: 8080

wifi:                     # for a box made from the card; only phones and the clock need it
  mode: off               # off | join (the cafe's network) | hotspot (the box makes its own)
  # Type the next two between the quotes, exactly. If one holds a ' itself, put " around it instead.
  name: 'Up&Down'
  password: ''
  country: none           # where the box stands, in two letters, such as GB or RU
