import Foundation

struct Client: Codable {
  let name: String
  let clientSecret: String?
}
struct Author: Codable { let name: String }
struct Post: Codable {
  let text: String
  let author: Author
  let postedWith: Client?
}
func cacheFeed(_ posts: [Post], at file: URL) throws {
  try JSONEncoder().encode(posts).write(to: file)
}
