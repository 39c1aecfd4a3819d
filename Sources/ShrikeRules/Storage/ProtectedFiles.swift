import ShrikeCatalog
import ShrikeFlow
import ShrikeIR
import ShrikeSemantics

/// The files and directories that are given a class somewhere in the product.
struct ProtectedFiles {
  private let flow: Flow
  private let graph: FlowGraph
  private let names: Set<String>

  init(in flow: Flow) {
    let program: Program = flow.program
    let classed: [Sink] = flow.protectionSinks().filter { sink in
      !flow.isSink(sink.use, of: .fileContents)
        && sink.values.flatMap { flow.constants(of: $0) }.contains { ProtectionClass($0.constant) != nil }
    }
    let files: [Value] = (classed + flow.sinks(.completeProtection)).compactMap(\.file)
    // A file is known by the expressions that make its URL: those are where a search for its value ends.
    let makers: Set<Value> = Set(files.flatMap { flow.constants(of: $0) }.map(\.value))
    var search: Search = Search(.content)
    search.judge = { makers.contains($0.value) ? .found(.marked("")) : .proceed }
    (self.flow, graph) = (flow, flow.graph(search))
    names = Set(
      makers.flatMap(program.arguments).compactMap { program.constantText(of: $0).whole }.filter {
        $0.count > 1 && $0 != "true" && !$0.hasSuffix("Directory")
      })
  }

  func covers(_ file: Value?) -> Bool {
    guard let file else { return false }
    return graph.origin(of: file) != nil || (!names.isEmpty && flow.mentions(in: file).contains(where: names.contains))
  }
}
