import Foundation

struct Turn: Decodable {
  let role: String
  let content: String
}

func assistantReplies(in transcript: String) throws -> [String] {
  var replies: [String] = []
  for line in transcript.split(separator: "\n") {
    guard let bytes = Data(base64Encoded: String(line)) else { continue }
    let turn = try JSONDecoder().decode(Turn.self, from: bytes)
    if turn.role == "assistant" { replies.append(turn.content) }
  }
  return replies
}
