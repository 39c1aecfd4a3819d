import Foundation

private func parse(_ bytes: Data, resolvingEntities: Bool = false) -> Bool {
  let parser = XMLParser(data: bytes)
  parser.shouldResolveExternalEntities = resolvingEntities
  return parser.parse()
}

func importTrack(from address: URL) async throws -> Bool {
  let (body, _) = try await URLSession.shared.data(from: address)
  return parse(body)
}
