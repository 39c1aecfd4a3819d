import Foundation

func makeOneTimePassword() -> String {
  srand48(Int(Date().timeIntervalSince1970))
  let otp = Int(drand48() * 1_000_000)  // expect: insecure-random
  return String(format: "%06d", otp)
}
