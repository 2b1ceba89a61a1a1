# What a player may type in Japanese, written by a model. en.typing.yaml explains the lists.

extends: en

verbs:
  take: 取る, とる, 拾う, ひろう, 手に入れる
  examine: 調べる, しらべる, 見る, みる, 読む, よむ
  try: 試す, ためす, 開ける, あける, 開く, 閉める, 押す, おす, 引く, ひく, 回す, 触る, 動かす, つける, 消す, たたく, 叩く, 鳴らす, 話す, 話しかける
  operate: 使う, つかう
  use: 使う, つかう, 入れる, 置く, 差す, 差し込む, かける, はめる
  give: 渡す, あげる, 見せる
  join: 組み合わせる
  say: 入力する, 入力, 言う
  go: 行く, いく, 戻る, 進む, 入る, 移動する
  climb: 上る, 登る, 上がる, 下りる, 降りる
  leave: 出る

commands:
  look: 見る, みる, 見回す, 周りを見る
  bag: 持ち物, もちもの, かばん
  map: 地図, ちず, マップ
  history: 履歴
  hint: ヒント
  undo: 取り消す, 取り消し, 元に戻す
  help: ヘルプ, 遊び方
  exit: 終了, やめる
  again: もう一度
  save: セーブ, 保存
  score: スコア
  restart: 最初から
  restart_now: 本当に最初から
  idle: 待つ
  back: 戻る, もどる, 出る
  agree: はい
  decline: いいえ

grammar:
  it: それ
  every: 全部, すべて
  and: と
  then: それから, そして
  where: に
  with: で
  into: に
  north: 北
  south: 南
  east: 東
  west: 西
  up: 上, 上る, 登る, 上がる
  down: 下, 下りる, 降りる
  traits: unspaced, verb last

# These put the verb first, and spaces around the particles.
patterns:
  rewrites:
    。$: ""
    '^(ヒント|取り消す)(?=[0-9])': "$1 "
    '^(全部|すべて)(?=[^を])': $1を
    '^(.+)に(「.+」)[をと](入力(?:する)?|言う)$': $3 $2 に $1
    '^(.+)を(.+)[にと](組み合わせる|使う|つかう|入れる|置く|差す|差し込む|かける|はめる|渡す|あげる|見せる|入力(?:する)?)$': $3 $1 に $2
    '^(.+)に(.+)[をと](使う|つかう|入れる|置く|差す|差し込む|かける|はめる|渡す|あげる|見せる|入力(?:する)?|言う)$': $3 $2 に $1
    '^(.+)と(.+)を(組み合わせる)$': $3 $1 と $2
    '^(.+)で(.+)を(\S+)$': $3 $2 で $1
    '^(.+)[にへ]出る$': 行く $1
    '^(.+)を(.+)で(\S+)$': $3 $1 で $2
    '^(.+)[にへと](行く|いく|戻る|進む|入る|移動する|話す|話しかける|言う|入力(?:する)?)$': $2 $1
    '^(.+)を(\S+)$': $2 $1
