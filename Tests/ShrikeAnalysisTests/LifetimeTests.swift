import ShrikeFrontend
import ShrikeProject
import Testing

@testable import ShrikeAnalysis

struct LifetimeTests {
  /// A server analyses again at each edit, so a part that `dissolve()` misses would keep every program in memory.
  @Test func dissolvingForgetsEveryPart() throws {
    let product = Product(name: "App", kind: .app, modules: [Module(name: "App", sources: ["A.swift"], role: .main)])
    let program = Program(product, lowered: ["A.swift": Frontend.lower([])], catalog: try Catalog())
    let analyses = Analyses(program, confidence: .low)
    let graph = analyses.graph(Search(.identity))
    analyses.dissolve()
    program.dissolve()
    // A lazy property's storage is nil until it is first set, and `dissolve()` sets it.
    let properties = ([program, analyses, graph] as [Any]).flatMap { Mirror(reflecting: $0).children }
    let untouched = properties.filter {
      $0.label?.contains("lazy_storage") == true && Mirror(reflecting: $0.value).children.isEmpty
    }
    #expect(untouched.compactMap(\.label) == [])
    #expect(properties.filter { $0.value is ProgramPart || $0.value is AnalysisPart }.compactMap(\.label) == [])
    #expect(analyses.guards == nil && program.resolver == nil && graph.valueSteps == nil)
  }
}
