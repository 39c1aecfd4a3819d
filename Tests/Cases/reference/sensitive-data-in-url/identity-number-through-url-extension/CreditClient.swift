import Foundation

struct Applicant { let socialSecurityNumber: String }

struct CreditClient {
  let base = URL(string: "https://credit.example.org/score")!

  func score(for applicant: Applicant) async throws -> Data {
    try await URLSession.shared.data(from: base.with("id", applicant.socialSecurityNumber)).0
  }
}
