import Foundation

func loginBody(user: String, password: String) throws -> Data {
  try JSONEncoder().encode(["user": user, "proof": Digest.hex(password)])
}
