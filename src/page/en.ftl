replay-title = Replay of { $name } ({ $title })
replay-subtitle = Problem { $number }
input = Input
copy = Copy
copied = Copied
nothing-printed = The program printed nothing.
lines-left-out = Lines left out: { $count }

replay = Step by step
needs-script = The player needs JavaScript. If this is a preview, open the file in a browser.
which-case = Case
more-cases = Only the first { $count } cases are on this page. `gridfuzz replay --multi --case N` plays any other.
previous-event = Previous event
back = One step back
play = Play or pause
forward = One step forward
next-event = Next event
step = Step
speed = Speed
go-to-parting = Go to where they part
overview = The whole board. Pick a spot to look at it.
keys = ← → step · Shift + ← → previous or next event · Space play · Home, End

page-saved = the page is saved as { $path }
not-a-page = { $path } is already there and is no gridfuzz page, so it is left alone. Give --html a new name, such as replay.html
cannot-write = the page cannot be saved as { $path }: { $cause }
