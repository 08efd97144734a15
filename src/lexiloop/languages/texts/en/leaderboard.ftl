go-leaderboard = 🥇 Leaderboard
go-nickname = ✏️ Choose a nickname
go-leave-leaderboard = 🚪 Leave
leaderboard-invitation =
    🥇 <b>Weekly leaderboard</b>
    You are not taking part. To join, choose a nickname. Other participants will see that and your points, and nothing else. You can leave at any time.
leaderboard-title = 🥇 <b>The week from { $monday }</b>
leaderboard-place = { $rank }. { $nickname } — { $points }
leaderboard-rules = A word scores once a day: 1 point for a right answer, or 2 if you type it with no hint. The count starts again on Monday. Other people’s points are updated every { $minutes } minutes.
leaderboard-rename = ✏️ Change nickname
leaderboard-left = You have left the leaderboard, and your nickname is deleted.
nickname-ask = Send me a nickname for other participants to see.
nickname-bad = That won’t work as a nickname.
nickname-taken = That nickname is taken. Try another.
nickname-rules = It needs { $least } to { $most } characters, including a letter, and all its letters must be from one alphabet. Digits, spaces, - and _ are fine too.
