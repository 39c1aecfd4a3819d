import Foundation

struct Session {
  @Secret(account: "token") var token: Data?
}
