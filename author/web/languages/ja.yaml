# The player's words in Japanese, translated by a model. en.yaml explains them.

quoted: 「{name}」
comma: 、
or: "{first}か{second}"
then: "{first}、それから{second}"
sentence: "{text}。"
described: "{name}：{desc}"
steps: "{count}手"
hints: ヒント{count}回

gained: 「{tool}」を手に入れました。
spent: "{names}は持ち物からなくなりました。"
applied_partly: 「{tool}」を「{item}」に使いました。効果はありますが、まだ足りません。
crafted: 「{part}」と「{base}」を組み合わせました。{desc}
crafted_partly: 「{part}」と「{base}」を組み合わせました。まだ何かが足りません。
pressed: 「{item}」を試しました。反応はありますが、まだ何も起こりません。
pressed_with_remark: "{remark}それ以上はまだ何も起こりません。"
did_something: 何かが起こったようです。
nothing: 何も起こりません。
no_craft: その二つは組み合わせられませんが、一つずつ使うことはできます。
no_passage: 今はそちらへ進めません。
case_counts: 大文字と小文字は区別されます。
gaps_count: 空白やハイフンも答えの一部です。
plain: 特に変わったところはありません。
ending: エンディング：{name}
loss: 脱出失敗。エンディング：{name}
over: ゲームは終わりました。脱出成功です。
lost: ゲームは終わりました。脱出失敗です。`取り消す`か`本当に最初から`と入力できます。
rest_optional: 残りは、この脱出には必要ありませんでした。

not_understood: それは行動でも、コマンドでも、ここにある物の名前でもありません。`ヘルプ`をご覧ください。
no_action: それは行動ではありません。`ヘルプ`をご覧ください。
unknown_verb: 「{verb}」という動詞はわかりません。「{name}」には`使う`や`調べる`が使えます。
no_number: "{name}番の物はここにありません。`見る`で周りを確認できます。"
unseen: 「{name}」はここには見当たりません。
unseen_but_near: 「{name}」はここには見当たりません。「{near}」のことですか？
no_thing: 「{name}」は手の届く所にありません。
not_in_bag: 「{name}」は持っていません。
part_of: 「{part}」は「{name}」の一部です。
background: 「{name}」は背景の一部です。
only_seen: 「{name}」は見えますが、今は何もできません。
is_tool: 「{name}」は持ち運べます。まず取ってください。
is_item: 「{name}」は持ち運べません。
is_in_bag: 「{name}」は持ち物の中にあります。何かに使うか、ほかの持ち物と組み合わせてください。
is_exit: 「{name}」は出口です。そちらへ進めます。
is_no_exit: 「{name}」は出口ではありません。
is_way: 詳しく見るには「{name}」を選んでください。
gone: 「{name}」はもう持っていません。
self: 自分には使えません。ここにある物を選んでください。
have: 「{name}」はもう持っています。
keep: 「{name}」は持っておいたほうがよさそうです。
take_first: 先に「{name}」を取ってください。
already_so: 「{name}」はすでにその状態です。`試す`で切り替えられます。
no_lock: ここには合言葉や暗証番号を入れる物がありません。
no_tools: ここには取れる物がありません。
no_bags: 使う物の名前を入力してください。
no_exit: 「{name}」という出口はありません。
ways: ここからは{names}を選べます。
no_way_back: ここからは戻れません。
no_walk: ここから「{name}」への道はわかりません。
not_there: ここは「{name}」ではありません。
here: もうそこにいます。
idle: 何も起こりません。ここにある物を試すか、`ヒント`を見てください。

what: 何を{verb}のですか？
which: "{names}、どれのことですか？"
on_what: 「{name}」を何に使いますか？
with_what: 「{name}」に何を使いますか？
code_for: "{name}に答えを入力"

undone: 「{action}」を取り消しました。
undone_several: "{count}手を取り消しました。"
no_undo: 取り消せる行動はありません。
no_steps: まだ何もしていません。
saved: ゲームは自動で保存されています。
not_saved: このゲームは保存されていません。
restart: これまでの進行が失われます。よろしければ`本当に最初から`と入力してください。
score: 現在{count}手、達成率は{progress}%です。
empty_bag: 何も持っていません。
map_here: 現在地
map_untried: 未探索

phrase_move: "{first}"
phrase_walk: "{first}へ行く"
phrase_click: "{first}を試す"
phrase_take: "{first}を取る"
phrase_examine: "{first}を調べる"
phrase_apply: "{first}を{second}に使う"
phrase_input: "{second}に「{first}」と入力する"
phrase_craft: "{first}を{second}と組み合わせる"

hint_bag: 持ち物を見てみましょう。
hint_here: この場所でできることがあります。
hint_go_next_door: 「{scene}」へ行きましょう。「{exit}」から行けます。
hint_go_far: 「{scene}」へ行きましょう。まずは「{exit}」です。
look_again: 「{scene}」をもう一度見てみましょう。`{scene}へ行く`で移動できます。
explore: まだ行っていない場所があります。まずは「{exit}」です。

hint_craft: 「{name}」は、ほかの持ち物と組み合わせられます。
hint_apply: "{thing}に注目しましょう。持ち物のどれかが使えます。"
hint_click: "{thing}をよく見てみましょう。"
hint_examine: "{thing}をよく調べてみましょう。手がかりがあります。"
hint_try: "{thing}を試してみましょう。"
hint_take: "{thing}を持っていきましょう。"
hint_code: "{thing}に注目しましょう。答えの入力が必要です。"
hint_sequence: "{thing}に注目しましょう。いくつかの物を正しい順番で操作します。"
hint_mechanism: "{thing}に注目しましょう。{others}と連動しています。"
hint_read: "{thing}をまだ見ていません。そこに手がかりがあります。"
hint_wait: そこではまだすることがありませんが、歩けば時間が進みます。
hint_clue: 手がかりは{clues}です。
hint_clues: 手がかりは{clues}です。
hint_between_clues: 、
hint_clue_gone: 手がかりの一つにはもうたどり着けません。最後のヒントを見てください。
hint_thing: 「{name}」
hint_thing_elsewhere: 「{scene}」の「{name}」
hint_thing_in_bag: 持ち物の「{name}」
hint_thing_itself: 「{name}」そのもの
hint_scene: 「{name}」という場所

hint_won: もう脱出しています。
hint_lost: ここからはもう脱出できません。
undo_to_recover: "`取り消す {count}`で、そうなる前に戻れます。"
never_winnable: 最初から脱出できないゲームでした。
no_hint: ここから先の進め方は見つかりませんでした。
undo_to_known: "`取り消す {count}`で、進め方がわかる所まで戻れます。"
hint_failed: ヒントを出せません：{cause}
strengths: ヒントの段階は 1（場所）、2（対象）、3（答え）です。

help_actions: 行動
help_go: 地下室へ行く
help_go_does: 別の場所へ進む。`戻る`で引き返す
help_examine: ランプを調べる
help_examine_does: 物をよく見る
help_try: 箱を開ける
help_try_does: 物を試す。`押す`や`引く`も同じ
help_take: 鍵を取る
help_take_does: 物を手に入れる
help_use: 鍵を扉に使う
help_use_does: 持ち物をほかの物に使う
help_say: 金庫に42と入力する
help_say_does: 暗証番号や合言葉を入れる
help_commands: コマンド
help_look: 見る
help_look_does: 今いる場所をもう一度表示する
help_bag: 持ち物
help_bag_does: 持っている物を表示する
help_map: 地図
help_map_does: 行った場所を表示する
help_history: 履歴
help_history_does: これまでの行動を表示する
help_hint: ヒント
help_hint_does: 手助けを求める。繰り返すと詳しくなる
help_undo: 取り消す
help_undo_does: 一手戻す。`取り消す 5`で五手戻す
help_again: もう一度
help_again_does: 直前の入力を繰り返す
help_restart: 最初から
help_restart_does: 最初からやり直す
help_help: ヘルプ
help_help_does: この説明を表示する
help_exit: 終了
help_exit_does: ゲームをやめる

screen_welcome: "`ヘルプ`で遊び方を、行き詰まったら`ヒント`で手助けを表示します。"
screen_hint: ヒント {strength}/{strongest}：
screen_bag: 持ち物
screen_in_bag: 持ち物
screen_menu_row: この場：
screen_bag_row: 持ち物：
screen_empty_row: なし
screen_completion: タブキーで補完
screen_escaped: "{count}手で脱出しました（{hints}、達成率{progress}%）。"
screen_lost: "`取り消す`で一手戻り、`本当に最初から`でやり直せます。"
screen_exact_forms: 名前や番号だけを入力すると、その物を試すか、その出口へ進みます。

resume_question: 保存されたゲーム（{count}手）の続きから始めますか？ [はい/いいえ]
resume_skipped: 新しいゲームを始めます。{path} の続きは --resume で遊べます。
resume_unreadable: 保存されたゲームを読めないため、新しいゲームを始めます：{cause}
resume_changed: 保存した後にゲームの内容が変更されています。
resume_broken: "{number}手目の {action} は、以前と同じ結果になりません。"
resume_done: "{path} を{total}手中{number}手目から再開します。"
save_done: "{path} に保存しました。続きを遊ぶには：{command}"
save_kept: 以前の保存データは {path} に残してあります。
save_failed: 注意：ゲームを保存できません：{cause}

welcome: 物を選んで試すか、行動を入力してください。
no_leaving: やめるにはこのページを閉じてください。`戻る`で前の場所へ戻れます。
now_in_sight: "{names}が現れました。"
now_open: 新しい行き先：{names}。
aside_things: ここにある物：{names}。
aside_exits: 出口：{names}。
log_hint: ヒント
log_hint_strength: ヒント {strength}/{strongest}
offer_undo: そこまで戻る
offer_more: もっと詳しく
offer_actions: 代わりに実行する
replayed: 行動を再現しました
step_broken: "{number}手目の「{action}」は、この版のゲームでは実行できません。"
just_before: その直前から再開します。
rest_kept: 今も実行できる行動は残してあります。

no_storage: このブラウザではゲームを保存できません。続きを遊ぶには、メニューからプレイ記録をダウンロードしてください。
not_a_save: そのファイルは、このページで読める保存データではありません。
other_room: その保存データはこのゲームのものではありません。今のゲームはそのままです。
replace_question: 今のゲーム（{yours}）の代わりに、保存データ（{theirs}）を開きますか？
replace_detail: 今のゲームは、メニューの「以前のゲーム」に残ります。
replace_yes: 開く
keep_playing: このまま続ける
new_player: 別の人が遊ぶ
earlier_games: 以前のゲーム
earlier_won: "{steps}で脱出"
earlier_unfinished: "{steps}で中断"
copy_title: プレイ記録をコピー
copy_detail: ダウンロードできないときは、テキストとして
copy_lead: ファイルが届かないときは、これをコピーして作者に送ってください。.json ファイルに保存すれば、保存データにもなります。
copy_button: コピー
copy_done: コピーしました

needs_script: このゲームには JavaScript と、2024年以降のブラウザが必要です。
page_by: 作：{author}
page_begin: はじめる
page_minutes: 制限時間は{count}分です。
page_difficulty: 難易度
page_easy: やさしい
page_normal: ふつう
page_hard: むずかしい
page_hint: ヒント
page_undo: 取り消す
page_map: 地図
page_menu: メニュー
page_progress: 達成率
page_figures: "{progress}%・{count}手"
page_time_left: 残り時間：{time}
page_overtime: 延長：{time}
page_time_up: 時間切れです。延長戦としてこのまま続けられます。
page_exits: 行き先
page_unexplored: 未探索
page_here: ここにある物
page_take: 取る
page_use: "{name}を使う"
page_code: 入力
page_examine: 調べる
page_picture: "{name}の絵"
page_enlarge: 絵を大きく表示：{name}
page_magnify: 拡大
page_close: 閉じる
page_show_spots: タップできる場所を表示
page_bag: 持ち物
page_bag_empty: まだ何もありません
page_choose_target: 使う相手を選んでください。
page_put_away: "{name}をしまう"
page_log: 記録
page_more_log: 記録をもっと見る
page_command: コマンドを入力
page_prompt: 行動を入力することもできます…
page_prompt_code: 答えを入力…
page_prompt_over: ゲームは終わりました。「取り消す」で戻れます。
page_send: 送信
page_stop_code: 答えの入力をやめる
page_back: ゲームに戻る
page_map_lead: これまでに行った場所です。選ぶとそこへ移動します。
page_map_to: "{scene}へ"
page_map_refused: 通れなかった
page_help: 遊び方
page_help_detail: タップでも、入力でも
page_help_tapping: 出口を見つけましょう。物を選ぶと、試したり取ったりできます。持ち物を選んでから、使う相手を選んでください。答えは文章の中に隠れているので、よく読みましょう。
page_help_spots: 絵の中の物もタップできます。絵にある物は、すべて下の一覧にもあります。
page_help_typing: いつでも文字で入力できます。
page_about: このゲームについて
page_about_detail: タイトル画面
page_download: プレイ記録をダウンロード
page_download_detail: 作者に送れる、すべての行動の記録です。保存データにもなります
page_open: 保存データを開く
page_open_detail: 別のブラウザやターミナルから
page_restart: 最初からやり直す
page_restart_detail: 持ち物のない状態で、はじめから
page_restart_question: これまでの進行を消しますか？
page_no_storage: このブラウザでは、ページを閉じるとゲームが残りません。
page_won: 脱出成功
page_lost: 脱出失敗
page_endings: 全{count}種類のエンディングの一つ
page_figure_steps: 手数
page_figure_hints: ヒント
page_figure_found: 達成率
page_figure_time: 時間
page_figure_left: 残り時間
page_figure_overtime: 延長
page_percent: "{progress}%"
page_again: もう一度遊ぶ
page_take_back: 最後の一手を取り消す

page_step: "{total}手中{at}手目"
page_step_next: 次：{action}
page_step_last: これが最後です
page_step_backward: 一手戻る
page_step_forward: 一手進む
