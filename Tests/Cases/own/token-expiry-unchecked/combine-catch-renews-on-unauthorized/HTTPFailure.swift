enum HTTPFailure: Int, Error {
  case unauthorized = 401
  case notFound = 404
}
