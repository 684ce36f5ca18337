// The exact search of Bulls and Cows: the side that deals jobs, and the side that does them.
#include <algorithm>
#include <functional>
#include <memory>

#include "bindings/bulls/values.hpp"
#include "bulls/search/search.hpp"

namespace querybox::bulls::exact {
namespace {

using bulls::toJs;
using querybox::toJs;

constexpr int kLargestNumber = 1 << 30;

// Sets and plans cross as two bytes a code.
Js packed(const std::vector<CodeIndex>& codes) {
  std::vector<std::uint8_t> bytes;
  for (const CodeIndex code : codes) {
    bytes.push_back(static_cast<std::uint8_t>(code));
    bytes.push_back(static_cast<std::uint8_t>(code >> 8U));
  }
  return toTypedArray(bytes);
}

Error badJob() { return {"bulls-search-job", "This is not a job of the search, nor the result of one."}; }

std::vector<CodeIndex> unpacked(const Argument& argument, const Searcher& searcher) {
  const std::string bytes = argument.bytes();
  std::vector<CodeIndex> codes;
  for (std::size_t at = 1; at < bytes.size(); at += 2) {
    codes.push_back(static_cast<std::uint8_t>(bytes[at - 1]) | static_cast<std::uint8_t>(bytes[at]) << 8U);
    if (codes.back() >= searcher.space().size()) throw badJob();
  }
  return codes;
}

Goal goalFrom(const Argument& options) {
  Goal goal;
  if (options["maxGuesses"].present()) goal.maxGuesses = options["maxGuesses"].integer(1, kLargestGuessCap);
  if (!options["costs"].present()) return goal;
  for (const Argument& cost : options["costs"].list())
    goal.costs.push_back(cost.integer(0, kLargestDepthCost));
  return goal;
}

struct OpenSearch {
  OpenSearch(const Rules& rules, const Question& question) : searcher(rules), search(searcher, question) {}
  Searcher searcher;
  Search search;
};

Js openSearch(Js given) {
  return guarded([&] {
    const Argument problem(given, "options");
    const Rules rules = rulesFrom(problem["rules"]);
    Question question;
    question.history = historyFrom(rules, problem["rows"]);
    question.goal = goalFrom(problem);
    return Js(std::make_unique<OpenSearch>(rules, question));
  });
}

Js run(OpenSearch& open, int work) {
  return guarded([&] { return open.search.run(work); });
}

Js deal(OpenSearch& open) {
  return guarded([&] {
    const std::optional<Ticket> ticket = open.search.deal();
    if (!ticket) return Js::null();
    const Job& job = ticket->job;
    return toJs(Record()
                    .set("number", ticket->number)
                    .set("candidates", packed(job.candidates))
                    .set("depth", job.depth)
                    .set("guess", job.guess)
                    .set("limit", job.limit)
                    .set("breadth", job.breadth));
  });
}

Js accept(OpenSearch& open, int number, Js given) {
  return guarded([&] {
    const Argument result(given, "result");
    open.search.accept(number,
                       {result["cost"].integer(0, kLargestNumber), unpacked(result["plan"], open.searcher)});
    return true;
  });
}

Js bounds(const OpenSearch& open) {
  return guarded([&] {
    const Search& search = open.search;
    Record record;
    record.set("proved", search.finished()).set("done", search.progress()).set("guess", search.guess());
    if (search.lower() < kNoStrategy) record.set("lower", search.lower());
    if (search.upper() < kNoStrategy) record.set("upper", search.upper());
    return toJs(record);
  });
}

Js strategy(const OpenSearch& open) {
  return guarded([&] {
    const std::vector<Line> lines = open.search.lines();
    return lines.empty() ? Js::null() : toJs(lines[0].strategy);
  });
}

// One searcher lives on between jobs: it holds the job that was cut short, and the cache.
Searcher& workersSearcher(const Rules& rules, int workers) {
  static std::unique_ptr<Searcher> searcher;
  static int sharers = 0;
  if (!searcher || !(searcher->space().rules() == rules) || sharers != workers) {
    searcher.reset();
    searcher = std::make_unique<Searcher>(rules, Techniques(), cacheMegabytesEach(workers));
    sharers = workers;
  }
  return *searcher;
}

Js work(Js given, int budget) {
  return guarded([&] {
    const Argument fields(given, "job");
    Searcher& searcher =
        workersSearcher(rulesFrom(fields["rules"]), fields["workers"].integer(1, kLargestNumber));
    Job job;
    job.goal = goalFrom(fields);
    job.candidates = unpacked(fields["candidates"], searcher);
    const std::vector<CodeIndex>& set = job.candidates;
    if (set.empty() || std::adjacent_find(set.begin(), set.end(), std::greater_equal()) != set.end())
      throw badJob();
    job.depth = fields["depth"].integer(0, 1);
    if (fields["guess"].present()) job.guess = fields["guess"].integer(0, searcher.space().size() - 1);
    job.limit = fields["limit"].integer(0, kLargestNumber);
    job.breadth = fields["breadth"].integer(0, kMostSearchCodes);
    const std::optional<JobResult> result = searcher.work(job, budget);
    return result ? toJs(Record().set("cost", result->cost).set("plan", packed(result->plan))) : Js::null();
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(bullsSearch) {
  emscripten::function("bullsOpenSearch", &openSearch);
  emscripten::function("bullsSearchJob", &work);
  emscripten::class_<OpenSearch>("BullsSearch")
      .function("run", &run)
      .function("deal", &deal)
      .function("accept", &accept)
      .function("bounds", &bounds)
      .function("strategy", &strategy);
}

}  // namespace querybox::bulls::exact
