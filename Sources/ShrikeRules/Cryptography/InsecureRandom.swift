import ShrikeCatalog
import ShrikeFlow
import ShrikeIR
import ShrikeModel
import ShrikeProject
import ShrikeSemantics

/// Reports secrets that come from a generator whose output can be predicted.
struct InsecureRandom: Rule {
  private static let secretNouns: Set<String> = Set(words: "nonce salt iv verifier")
  private static let secureSources: Set<String> = Set(
    words: "SecRandomCopyBytes SystemRandomNumberGenerator arc4random arc4random_buf CCRandomGenerateBytes")

  let id: RuleID = "insecure-random"

  func check(_ flow: Flow, report: Reporter) {
    let program: Program = flow.program
    let seeded: [Value] = flow.occurrences(of: ["random", "randomElement", "shuffled", "next"]).filter {
      isSeeded($0, in: flow)
    }
    let generators: Set<Value> = Set(
      flow.sinks(.weakRandom).map(\.use).filter {
        program[$0].form == .bare || program.resolve($0).receiver?.isMeta != true
      } + seeded)
    guard !generators.isEmpty else { return }
    var search: Search = Search(.influence)
    search.followsIndices = true
    search.judge = {
      generators.contains($0.value) ? .found(.marked("a generator whose output can be predicted")) : .proceed
    }
    let graph: FlowGraph = flow.graph(search)
    var reported: Set<Value> = []
    for (use, value, name) in secretsMade(in: flow) {
      guard let origin = graph.origin(of: value), origin.confidence > .low, reported.insert(origin.value).inserted
      else { continue }
      report.at(use, from: origin, Verdict("\(name) comes from a generator whose output can be predicted"))
    }
  }

  /// Keys, vectors and salts, and whatever is named as a secret.
  private func secretsMade(in flow: Flow) -> [(use: Value, value: Value, name: String)] {
    let program: Program = flow.program
    let isSecret: (String) -> Bool = { name in
      name.words.last.map(Self.secretNouns.contains) == true
        || flow.words.judge(name: name).map {
          Sensitivity.Category.credentials.contains($0.category) || $0.category == .oneTimeCode
        } == true
    }
    var found: [(Value, Value, String)] = flow.sinks(.cryptoKey, .iv, .salt).flatMap { sink in
      sink.values.map { (sink.use, $0, "this key material") }
    }
    for use in flow.occurrences(where: { isSecret($0.joined(separator: "_")) })
    where [.bind, .write].contains(program[use].operation) {
      found.append((use, program.arguments(of: use).first ?? use, "'\(program.name(of: use))'"))
    }
    for function in program.code.functions.ids
    where program[function].name.exists && isSecret(program.text(program[function].name)) {
      found += program.results(of: function).map { ($0, $0, "the result of '\(program.text(program[function].name))'") }
    }
    return found
  }

  /// Whether a call draws from a generator that the project wrote without a secure source.
  private func isSeeded(_ call: Value, in flow: Flow) -> Bool {
    let program: Program = flow.program
    guard program[call].operation == .call,
      let generator = program.argument("using", of: call)
        ?? (program.name(of: call) == "next" ? program.receiver(of: call) : nil)
    else { return false }
    let type: SwiftType = program.type(of: generator)
    guard let home = type.home, type.declaration != nil, program.type(type, isA: "RandomNumberGenerator") else {
      return false
    }
    return !program.functions(of: home).contains {
      program[$0].body.contains { Self.secureSources.contains(program.name(of: $0)) }
    }
  }
}
