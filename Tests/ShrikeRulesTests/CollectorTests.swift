import ShrikeModel
import Testing

@testable import ShrikeRules

struct CollectorTests {
  @Test(arguments: [
    ([Confidence.high, .medium], ["link", "server"]), ([.low, .low], ["link", "server"]),
    ([.medium, .low], ["link"]), ([.low, .medium], ["server"]),
  ])
  func aLowDetectionAddsNoOriginToASurerOneAtItsPlace(confidences: [Confidence], expected: [String]) {
    var collector = Collector()
    for (confidence, kind) in zip(confidences, ["link", "server"]) {
      var detection = Detection(
        rule: "path-traversal", severity: .high, confidence: confidence, message: "",
        span: Span(path: "A.swift", start: 0, end: 1), statement: nil, declaration: "f", subject: "write")
      detection.origins = [Detection.Origin(kind: kind)]
      collector.add(Collector.Entry(detection: detection, causes: []))
    }
    #expect(collector.detections().map { $0.origins.map(\.kind).sorted() } == [expected])
  }
}
