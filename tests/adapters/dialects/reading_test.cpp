#include "adapters/dialects/output_parsing.hpp"
#include "adapters/dialects/profile.hpp"
#include "adapters/xboard/results.hpp"
#include "model/case_text.hpp"
#include "tests/adapters/dialects/support.hpp"

namespace arbiter {
namespace {

using testing::HasSubstr;

TEST(Pattern, MatchesWholeLinesWithAnyWhiteSpace) {
  const Pattern pattern("Nodes searched: {count}");
  EXPECT_EQ(pattern.match("  Nodes \t searched: 4,865,609\r")->count, 4865609U);
  EXPECT_FALSE(pattern.match("Nodes searched: 20 of 30"));
  EXPECT_FALSE(pattern.match("Nodes searched: 99999999999999999999999"));
}

TEST(Pattern, TellsDepthsApartAndNeverTakesHalfANumber) {
  const Pattern pattern("*{depth} {count} *");
  EXPECT_EQ(pattern.match(" 2   183  0.00", 2)->count, 183U);
  EXPECT_FALSE(pattern.match("12   183  x", 2));
}

TEST(Pattern, GivesUpOnALongLineWhateverItsStars) {
  EXPECT_FALSE(Pattern("*a*a*a*a*a*a*a*a*a*a*a*b").match(std::string(4000, 'a')));
}

TEST(Readings, ReadsMovesInEveryForm) {
  const Position position = parse_fen("4k3/1P6/8/3pP3/8/8/7r/4K2R w K d6 0 9");
  const auto read = [&](std::string_view word) { return to_uci(read_move(position, word).value()); };
  for (const char* word : {"b7b8n", "b7b8N", "b7-b8=N", "b8=N"}) EXPECT_EQ(read(word), "b7b8n");
  for (const char* word : {"e1g1", "O-O", "0-0", "e1h1"}) EXPECT_EQ(read(word), "e1g1");
  for (const char* word : {"b7b8k", "b7b8p", "b7b8b", "a1a1"}) EXPECT_EQ(read(word), word);
  EXPECT_EQ(read("Rh1xh2"), "h1h2");
  EXPECT_EQ(read("O-O-O"), "e1c1");
  EXPECT_EQ(read("Ke2"), "e1e2");
  EXPECT_FALSE(read_move(position, "moves:"));
  EXPECT_EQ(to_uci(*read_move(parse_fen("4k3/8/8/8/8/8/8/R4KR1 w GA - 0 1"), "O-O")), "f1g1");
}

TEST(Readings, ASearchLineIsNoPerftLine) {
  EXPECT_EQ(read_divide_line("move 12 : e2e4 : 600")->count, 600U);
  EXPECT_FALSE(read_divide_line("info depth 1 pv e2e4 nodes 20"));
  EXPECT_FALSE(read_divide_line("Key: 5ca1b2c3 20"));
  EXPECT_FALSE(read_divide_line("Sfen: 2K2Q2/k7/6n1/b3b3/P3r3/8/8/8 b - 181"));
}

TEST(Readings, FindsAFenAmongOtherWords) {
  EXPECT_EQ(join(find_fen("fen=\"8/8/8/8/8/8/k7/7K w - - -128 9\""), " "), "8/8/8/8/8/8/k7/7K w - - -128 9");
  EXPECT_EQ(find_fen("8/8/8/8/8/8/k7/7K w - - bm 1; id 1;").size(), 4U);
  EXPECT_TRUE(find_fen("/usr/a/b/c/d/e/f is the book").empty());
}

// What result lines say after these request lines, if they came after the last move.
Texts announced(const Texts& game, const Texts& output, const std::vector<Request>& questions) {
  const Game line = *game_after(parse_case(game));
  Announcements announcements;
  announcements.start_game(line.start(), true);
  announcements.move_on(line.history());
  announcements.record_output(output);
  Texts texts;
  for (const Request question : questions)
    texts.push_back(shown(announcements.answer(question, line.history()), question));
  return texts;
}

TEST(ResultLines, OneLineHidesTheOtherGrounds) {
  const Texts stalemate_and_dead{"position 7k/5K2/8/8/8/8/8/1B6 w - - 0 60", "play b1c2"};
  EXPECT_EQ(announced({"position 7k/5K2/8/8/6N1/8/8/8 w - - 0 60", "play g4f6"}, {"1/2-1/2 {No material}"},
                      {Request::Stalemate, Request::Insufficient, Request::Checkmate}),
            (Texts{"unseen", "true", "false"}));
  EXPECT_EQ(announced(stalemate_and_dead, {}, {Request::Insufficient, Request::Drawn}), (Texts{"unseen", "unseen"}));
}

TEST(ResultLines, AClaimIsNotTheEndOfTheGame) {
  EXPECT_EQ(announced({"position 7k/8/8/8/8/8/8/KR6 w - - 99 90", "play b1b2"}, {"1/2-1/2 {Drawn game}"},
                      {Request::Fifty, Request::Threefold, Request::Drawn}),
            (Texts{"true", "unseen", "unseen"}));
}

TEST(ResultLines, ACaptureThatIsTakenBackTeachesNothingOfTheClock) {
  for (const bool is_told_clock : {true, false}) {
    const std::string clock = is_told_clock ? "101" : "99";
    Game line = *game_after(parse_case({"position 8/8/6k1/8/8/4p3/5P2/4K3 b - - " + clock + " 60"}));
    Announcements announcements;
    announcements.start_game(line.start(), is_told_clock);
    for (const Step& step : {Step::play(*parse_uci("e3f2")), Step::undo(), Step::play(*parse_uci("g6f5"))}) {
      apply_step(line, step);
      announcements.move_on(line.history());
      announcements.record_output({});
    }
    EXPECT_EQ(shown(announcements.answer(Request::Fifty, line.history()), Request::Fifty), "unseen");
    EXPECT_EQ(announcements.knows_clock(), is_told_clock);
  }
}

TEST(ResultLines, ADrawWithNoGroundIsSeen) {
  const Texts game{"position 7k/8/8/8/8/8/8/KR6 w - - 0 90", "play b1b2"};
  EXPECT_EQ(announced(game, {"1/2-1/2 {Drawn game}"}, {Request::Drawn}), Texts{"true"});
  EXPECT_EQ(announced(game, {"1/2-1/2 {3 repetitions}"}, {Request::Threefold}), Texts{"true"});
  EXPECT_EQ(announced(game, {"1-0 {Black resigns}"}, {Request::Checkmate}), Texts{"unseen"});
}

TEST(ResultLines, ADrawLineAtAMateDeniesTheMate) {
  const Texts game{"position 7k/8/6K1/8/8/8/8/R7 w - - 99 90", "play a1a8"};
  EXPECT_EQ(announced(game, {"1/2-1/2 {50 move rule}"}, {Request::Checkmate}), Texts{"false"});
  EXPECT_EQ(announced(game, {"0-1 {Black mates}"}, {Request::Checkmate}), Texts{"false"});
  EXPECT_EQ(announced(game, {"1-0 {White mates}"}, {Request::Checkmate}), Texts{"true"});
}

TEST(Profiles, AreChosenByNameAndProtocol) {
  EXPECT_EQ(profile_for("Stockfish 17.1", "uci")->source, "stockfish.yaml");
  EXPECT_EQ(profile_for("GNU Chess 6.2.7", "uci")->source, "gnuchess-uci.yaml");
  EXPECT_EQ(profile_for("GNU Chess 6.2.7", "xboard")->source, "gnuchess-xboard.yaml");
  EXPECT_EQ(profile_for("Sjaak II 1.4.1", "uci")->protocol->name, "xboard");
  EXPECT_EQ(profile_for("My Stockfish", "uci"), nullptr);
}

TEST(Profiles, TheFrozenXboardSampleOpensWhole) {
  const Profile profile = read_profile(ARBITER_SOURCE_DIR "/tests/adapters/dialects/profile_v1_xboard.yaml");
  EXPECT_EQ(profile.probing, Probing::SetUp);
  EXPECT_FALSE(profile.undo);
  EXPECT_TRUE(profile.refusal->match("No way!"));
  EXPECT_EQ(profile.results, (std::vector{Request::Checkmate, Request::Threefold}));
  EXPECT_EQ(profile.results_after, ResultsAfter::Go);
  EXPECT_EQ(profile.pongs, 2);
  EXPECT_EQ(profile.restart_after, 300U);
}

TEST(Profiles, TheKeysThatCameOutOfSendAheadFollowItUnlessTheyAreGiven) {
  const std::string start = "format: 1\nprotocol: uci\nmoves: {send: list, end: done}\n";
  const auto keys = [&](const std::string& lines) {
    const Profile profile = parse_profile(start + lines, "p.yaml");
    return std::vector{profile.keeps_position, profile.sum_perft_moves, profile.draws_board};
  };
  EXPECT_THAT(keys("send_ahead: true"), ElementsAre(true, true, true));
  EXPECT_THAT(keys("send_ahead: true\nsum_perft_moves: false\ndraws_board: false"), ElementsAre(true, false, false));
  EXPECT_THAT(keys("keeps_position: true"), ElementsAre(true, false, false));
}

std::string complaint_about(const std::string& third_line) {
  return message_of<BadInput>([&] { parse_profile("format: 1\nprotocol: uci\n" + third_line, "p.yaml"); });
}

TEST(Profiles, LetNothingButPlainWordsReachAnEngine) {
  for (const char* command : {"\"!touch x\"", R"("d\nquit")", R"("d\rquit")", "\"d; ls\"", "\"d `ls`\"", "\"d $HOME\"",
                              "\"d > x\"", R"("d \e[2J")", "\"d {fen}\"", "\"\""}) {
    EXPECT_THAT(complaint_about(std::string("start: ") + command), testing::StartsWith("p.yaml:3: ")) << command;
  }
}

TEST(Profiles, NameThePlaceAndTheCause) {
  EXPECT_THAT(complaint_about("perf: {}"), HasSubstr("'perft'"));
  EXPECT_THAT(complaint_about("pongs: 2"), HasSubstr("p.yaml:3: 'pongs' is not for uci"));
  EXPECT_THAT(complaint_about("perft:\n  send: p\n  total: Nodes"), HasSubstr("p.yaml:5: 'total' must hold {count}"));
  EXPECT_THAT(complaint_about("perft:\n  send: p\n  total: {count}"), HasSubstr("in quotes"));
  EXPECT_THAT(complaint_about("moves:\n  send: p\n  line: \"{mvoe}\""), HasSubstr("unknown placeholder '{mvoe}'"));
  EXPECT_THAT(complaint_about("send_ahead: true"), HasSubstr("needs 'moves' with 'end'"));
  EXPECT_THAT(message_of<BadInput>([] { parse_profile("format: 2\nnew: key", "p.yaml"); }), HasSubstr("format"));
}

}  // namespace
}  // namespace arbiter
